"""Players' answers to prompts. They are only written down here: `phases.settle` acts on them."""

from app.campaign import commands
from app.campaign.aftermath import require_among
from app.campaign.figures import Figures, plus
from app.campaign.play import Play
from app.campaign.position import Position
from app.campaign.state import Prompt
from app.kernel.errors import Malformed, Refusal
from app.kernel.text import _


def standing(position: Position, id: str, team: str | None = None) -> Prompt:
    """To a player, another's prompt is as good as none (C21)."""
    prompt = position.state.prompts.get(id)
    if not prompt or team not in (None, prompt.team):
        raise Refusal(None, _("That question is not being asked now. Look again."))
    return prompt


def answer(play: Play, command: commands.Answer) -> None:
    prompt = standing(play, command.prompt)
    if command.choice is None and command.figures is None:
        _write_down(play, prompt, prompt.proposed)
    elif prompt.options:
        if command.choice is None or command.choice not in prompt.options:
            raise Malformed(_("The answer must be one of: {options}.", options=prompt.options))
        _write_down(play, prompt, command.choice)
    else:
        _write_down(play, prompt, _picked(prompt, plus(command.figures or {})))


def take_proposals(play: Play, command: commands.TakeProposals) -> None:
    team = command.team and play.team(command.team)
    if not (prompts := [each for each in play.state.prompts.values() if team in (None, each.team)]):
        raise Refusal(None, _("No question is waiting for an answer."))
    for prompt in prompts:
        _write_down(play, prompt, prompt.proposed)


def _picked(prompt: Prompt, picked: Figures) -> Figures:
    require_among(picked, {lot.key: lot.count for lot in prompt.lots})
    if prompt.kind == "pursuit":
        if sum(picked.values()) != prompt.facts["number"]:
            raise Refusal("C29", _("The number of figures to pick is {number}.", number=prompt.facts["number"]))
    elif (worth := sum(lot.cost * picked.get(lot.key, 0) for lot in prompt.lots)) < prompt.facts["points"]:
        text = _(
            "These figures are worth {worth}, and the loss is {points}.", worth=worth, points=prompt.facts["points"]
        )
        raise Refusal("C16", text)
    return picked


def _write_down(play: Play, prompt: Prompt, answer: str | Figures) -> None:
    play.update(answers={**play.state.answers, prompt.id: answer})
    told = [prompt.team] if prompt.team else []
    play.tell("answered", told, team=prompt.team, prompt=prompt.id, kind=prompt.kind, hex=prompt.hex, answer=answer)
