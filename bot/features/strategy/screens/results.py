"""Shows a closed contest's files: a row for each person, and each team's best plan."""

from collections.abc import Iterator

from bot.features.strategy.rules import Contest
from bot.features.strategy.screens.contest import team_name, title
from bot.league.rules import points_for_rank
from bot.screens import host_controls, sheet, words
from bot.screens.parts import Screen
from bot.screens.sheet import Cell
from bot.tables.player import Player
from puzzles import PuzzleError
from puzzles.language import _


def downloads(contest: Contest) -> Screen:
    if contest.is_open:
        raise PuzzleError(_("Plans stay sealed until the contest closes."))
    if contest.closure:
        raise PuzzleError(_(words.ENDED_EARLY))
    is_win = contest.problem.rules.score.is_win
    header = [
        _("Place"),
        _("Name"),
        _("Discord id"),
        _("Team"),
        _("Chance of winning") if is_win else _("Average score"),
        _("As an exact fraction"),
        _("Score on the worst deal"),
        _("Entries"),
        _("Season points"),
    ]
    plans = [
        (f"{place.rank}. {place.team.name}", place.best.plan)
        for place in contest.standings()
        if place.team.is_known
    ]
    return host_controls.results(
        title(contest),
        sheet.sheet("contest-results", header, _rows(contest)),
        sheet.plans("contest-plans", plans),
    )


def _rows(contest: Contest) -> Iterator[list[Cell]]:
    for place in contest.standings():
        team, best = place.team, place.best
        worst = best.worst if isinstance(best.worst, int) else float(best.worst)
        scores: list[Cell] = [float(best.mean), str(best.mean), worst, team.entered]
        for member in team.members:
            points = points_for_rank(place.rank) if contest.gives_points and member.is_known else 0
            yield [place.rank, *_who(member), team_name(team), *scores, points]
    for team in contest.teams:
        if not team.entries:
            for member in team.members:
                yield [None, *_who(member), team_name(team), None, None, None, 0, 0]


def _who(member: Player) -> list[Cell]:
    """Two people may show the same name."""
    return [member.name, str(member.id) if member.is_known else None]
