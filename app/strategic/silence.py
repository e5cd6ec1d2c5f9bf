"""S11: a question that nobody answers means let pass, stand, or the nearest refuge."""

from app.strategic import attack, commands, march
from app.strategic.draft import Draft
from app.strategic.retreat import retreat
from app.strategic.state import Question


def answer_by_default(draft: Draft, question: Question) -> None:
    match question.kind:
        case "interception":
            march.let_pass(draft, commands.LetPass(army=question.army))
        case "stand_or_retreat":
            attack.stand(draft, commands.Stand(army=question.army))
        case "retreat":
            retreat(draft, commands.Retreat(army=question.army, to=question.options[0]))
