"""What the fuzzers share: seeded runs, a tally of answers, and damage done to JSON and to bytes."""

from collections import Counter
from copy import deepcopy

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

ODD = [None, True, 0, -1, 1, 0.5, 999, 2**31, 10**30, 1e308, "", " ", "\0", "x" * 600, "<b>{0}", "=1+1", [], {}, [[]]]
JSON = st.sampled_from(ODD) | st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=4,
)
CHANCE = st.randoms(use_true_random=True)


class Run:
    """A hang is a failure too: the hall's client gives up on any answer after 30 s."""

    def __init__(self, hall, examples, seed):
        self.hall, self.examples, self.seed = hall, examples, seed
        self.tally, self.failures = Counter(), []
        hall.http.headers["Connection"] = "close"  # The server hangs up after an error, and the run must go on.

    def each(self, *strategies, times=1):
        """Runs the decorated function at once. The server keeps state, so a case is not shrunk."""

        def run(attempt):
            options = {"database": None, "deadline": None, "suppress_health_check": list(HealthCheck)}

            @seed(self.seed)
            @settings(max_examples=self.examples * times, phases=[Phase.generate], **options)
            @given(st.tuples(*strategies))
            def test(drawn):
                attempt(*drawn)

            test()

        return run

    def saw(self, status, what):
        self.tally[status] += 1
        if status >= 500:
            self.failures.append(f"{status}: {str(what)[:400]}")
        return status < 300


def places(value):
    """Every list or object inside, with each of its keys."""
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def damaged(document, chance, odd):
    """A copy with one value lost, repeated, odd, or taken from elsewhere, and what was done."""
    document = deepcopy(document)
    holder = document
    # Going down by chance, and not choosing among all values, keeps a map's thousands of points from drowning the rest.
    while True:
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], dict | list)) or chance.random() < 0.15:
            break
        holder = holder[key]
    how = chance.choice(["lost", "repeated", "odd", "odd", "borrowed", "borrowed"])
    if how == "lost":
        del holder[key]
    elif how == "repeated" and isinstance(holder, list):
        holder.append(deepcopy(holder[key]))
    elif how == "borrowed":
        alike = [each[at] for each, at in places(document) if type(each[at]) is type(holder[key])]
        holder[key] = odd = deepcopy(chance.choice(alike))
    else:
        holder[key] = odd
    return document, f"{key!r} {how}: {odd!r}"


def scratched(content, chance, scrap):
    start = chance.randrange(len(content) + 1)
    return content[:start] + scrap + content[start + chance.choice([0, len(scrap), len(scrap), 20, len(content)]) :]
