"""The balance report as text: `uv run python -m benchmarks.balance wars|armies|units BOARDS [SCENARIO_FILE]`."""

import sys
from pathlib import Path
from time import process_time

from app.bots.balance import SUBJECTS, Findings, Score, Tournament, fight
from app.kernel.inputs import read
from app.live.scenario import Scenario
from app.scenarios.library import bundled, read_file


def main(subject: str, boards: str, file: str | None = None) -> None:
    scenario = read(Scenario, read_file(Path(file)) if file else bundled("1462"))
    tournament = Tournament(scenario, next(each for each in SUBJECTS if each == subject), int(boards))
    began = process_time()
    tournament.record([fight(tournament.rules, bout) for bout in tournament.next_bouts(tournament.size)])
    print(f"{tournament.size} battles in {process_time() - began:.0f} s of CPU")
    if subject == "wars":
        for war in tournament.grids:
            print(_line(f"{war.rows[0].team} against {war.columns[0].team}", tournament.score(war.rows, war.columns)))
        return
    ranking = tournament.ranking()
    for entrant, score in ranking:
        print(_line(entrant.id, score))
    findings = Findings.of(ranking)
    for finding in ("always", "nearly_always", "hardly_ever", "never"):
        print(f"{finding}:", *(entrant.id for entrant in getattr(findings, finding)))


def _line(name: str, score: Score) -> str:
    return f"{name:40} {score.share:4.0%}  won {score.won}, drawn {score.drawn}, lost {score.lost}"


if __name__ == "__main__":
    main(*sys.argv[1:])
