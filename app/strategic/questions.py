"""Finding the open question that a command answers (S16, S18, S22)."""

from app.kernel.errors import Refusal
from app.kernel.text import _
from app.strategic.position import Position
from app.strategic.state import Question

_RULES = {"interception": "S18", "stand_or_retreat": "S16", "retreat": "S22"}


def question_for(position: Position, army: str, *kinds: str) -> Question:
    name = position.army_name(position.army(army).id)
    question = next((question for question in position.state.questions if question.army == army), None)
    if question and question.kind in kinds:
        return question
    if question and question.kind == "retreat":
        raise Refusal("S22", _("{army} is beaten and must retreat.", army=name))
    raise Refusal(_RULES[kinds[0]], _("{army} is not being asked that.", army=name))
