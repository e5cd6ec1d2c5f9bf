"""A short seeded run of each fuzzer. `benchmarks/fuzz.py` makes a long one."""

from functools import partial

import pytest

from tests.fuzzing import api, readers
from tests.fuzzing.kit import Run

FUZZERS = {
    "routes": (api.every_route, 2),
    "commands": (partial(api.every_command, some=slice(None, None, 12)), 3),
    "scenarios": (readers.scenarios, 3),
    "spreadsheets": (readers.spreadsheets, 5),
    "exports": (readers.exports, 3),
}


@pytest.mark.parametrize(("fuzzer", "examples"), FUZZERS.values(), ids=FUZZERS)
def test_nothing_made_up_or_damaged_brings_a_server_error(hall, fuzzer, examples):
    fuzzer(run := Run(hall, examples, seed=1462))
    assert run.failures == []
    assert {status // 100 for status in run.tally} >= {2, 4}, "it must reach both acceptance and refusal"
