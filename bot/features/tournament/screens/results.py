"""Shows a finished tournament's sheet: a row for each player, with their points in each round."""

from collections.abc import Iterator

from bot.features.tournament.rules import Tournament
from bot.features.tournament.screens.event import title
from bot.features.tournament.standings import places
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
    header = [_("Place"), _("Name"), _("Discord id"), *rounds, _("Total"), _("Season points")]
    return host_controls.results(
        title(screen, tournament), sheet.sheet("tournament-results", header, _rows(tournament))
    )


def _rows(tournament: Tournament) -> Iterator[list[Cell]]:
    for place in places(tournament):
        seeding, player = place.seeding, tournament.entrants[place.seeding]
        by_round = (
            next(
                (float(tournament.points_in(m, seeding)) for m in matches if seeding in m.seedings),
                None,
            )
            for matches in tournament.rounds
        )
        earned = points_for_rank(place.rank) if place.is_paid and player.is_known else 0
        who = [player.name or _("Someone"), str(player.id) if player.is_known else ""]
        yield [place.rank, *who, *by_round, float(place.points), earned]
