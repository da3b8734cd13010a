"""Makes the host's sheet of what each person answered."""

from collections.abc import Iterator

from bot.features.night.rules import scoring
from bot.features.night.rules.night import Member, Night
from bot.features.night.rules.rounds import Guess, Solve
from bot.features.night.screens import labels, tasks
from bot.screens import sheet, user_text
from bot.screens.parts import Screen
from bot.screens.sheet import Cell
from puzzles import PuzzleError
from puzzles.language import _


def download(night: Night, user_id: int) -> Screen:
    if not night.shows_answers_to(user_id):
        raise PuzzleError(_("Only the night's host can see each person's own answers."))
    header = [_("Name"), _("Username"), _("Team"), _("Rounds answered"), _("Own score")]
    for heading in labels.rounds_scored(night):
        header += [heading, _("Out of {most}", most=scoring.FULL)]
    about = _(
        "This has each person's own answers, and is for you alone. An empty cell means that they "
        "sent nothing in that round."
    )
    file = sheet.sheet("night-answers", header, _rows(night))
    return Screen([f"### {labels.night(night)}\n{about}", file])


def _rows(night: Night) -> Iterator[list[Cell]]:
    for team in night.teams:
        for member in night.members_of(team):
            if member.player.is_known or team.is_simulated:
                rounds = range(night.rounds_scored)
                scores = [scoring.own_score(night, member, number) for number in rounds]
                given = [score for score in scores if score is not None]
                name = member.player.name or _("Simulated player")
                row: list[Cell] = [
                    name,
                    member.username,
                    labels.animals(team),
                    len(given),
                    sum(given),
                ]
                for number, score in enumerate(scores):
                    row += [None if score is None else _said(night, member, number), score]
                yield row


def _said(night: Night, member: Member, number: int) -> str:
    match night.rounds[number].task:
        case Guess() as task:
            return user_text.unescaped(labels.guess(task, member.guesses[number]))
        case Solve() as task:
            return user_text.unescaped(
                tasks.telling_of(task).choices()[int(member.guesses[number])]
            )
    return member.own[number].said
