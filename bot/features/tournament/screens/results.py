"""A finished tournament's sheet: a row for each player, with their points in each round."""

from collections.abc import Iterator

from bot.features.tournament.rules import Tournament
from bot.features.tournament.screens.event import title
from bot.features.tournament.standings import gives_points, places
from bot.league.rules import points_for_rank
from bot.screens import host_controls, sheet
from bot.screens.game import AnyScreen
from bot.screens.parts import Screen
from bot.screens.sheet import Cell
from puzzles.language import _


def downloads(screen: AnyScreen, tournament: Tournament) -> Screen:
    rounds = [
        _("Round {number} of {rounds}", number=number + 1, rounds=tournament.length)
        for number in range(tournament.length)
    ]
    header = [_("Place"), _("Name"), *rounds, _("Total"), _("Season points")]
    return host_controls.results(
        title(screen, tournament), sheet.sheet("tournament-results", header, _rows(tournament))
    )


def _rows(tournament: Tournament) -> Iterator[list[Cell]]:
    is_for_points = gives_points(tournament)
    for place in places(tournament):
        seeding, player = place.seeding, tournament.entrants[place.seeding]
        by_round = (
            next(
                (float(tournament.points_in(m, seeding)) for m in matches if seeding in m.seedings),
                None,
            )
            for matches in tournament.rounds
        )
        is_paid = is_for_points and place.has_played and player.is_known
        earned = points_for_rank(place.rank) if is_paid else 0
        yield [place.rank, player.name or _("Someone"), *by_round, float(place.points), earned]
