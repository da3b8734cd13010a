"""Names and places a tournament's players, in words."""

from fractions import Fraction
from string import ascii_uppercase

from bot.features.tournament.rules import Format, Match, Tournament, Turnout
from bot.features.tournament.standings import Place
from bot.league.rules import points_for_rank
from bot.screens import season, user_text, words
from puzzles.language import _, ngettext


def letter(seeding: int) -> str:
    """A letter stands for a player in the picture, since a number would read as a place."""
    turn, place = divmod(seeding, len(ascii_uppercase))
    return f"{ascii_uppercase[place]}{turn + 1 if turn else ''}"


def name(tournament: Tournament, seeding: int) -> str:
    return user_text.name(tournament.entrants[seeding].name)


def pair(tournament: Tournament, match: Match) -> str:
    one, other = (_lettered(tournament, s) for s in match.seedings if s is not None)
    return _("{one} v {other}", one=one, other=other)


def row(tournament: Tournament, place: Place) -> str:
    score = words.dotted(
        _record(tournament, place.seeding),
        _absence(tournament, place),
        season.earned(points_for_rank(place.rank)) if place.is_paid else None,
    )
    medal = tournament.is_finished and tournament.turnout_of(place.seeding) is not Turnout.ABSENT
    return words.ranked(place.rank, _lettered(tournament, place.seeding), score, medal=medal)


def tie_break(tournament: Tournament, order: list[Place]) -> str | None:
    """Say what gave the title, where the results alone did not."""
    if [place.rank for place in order[:2]] != [1, 2]:
        return None
    first, second = order[:2]
    champion = name(tournament, first.seeding)
    if tournament.format is Format.SWISS:
        if first.points != second.points or not tournament.turnout_of(second.seeding):
            return None
        return _(
            "The top was level. {name} wins on tie-breaks: tougher rivals, then better picks.",
            name=champion,
        )
    final = tournament.matches_of(first.seeding)[-1].results
    if tournament.is_knocked_out(first.seeding) or final[0].points != Fraction(1, 2):
        return None
    if final[0].picks != final[1].picks:
        return _("The final was a draw. {name} takes it for the better play.", name=champion)
    return _(
        "The final was a draw, with equally good play. {name} takes it for coming in with "
        "the higher rating, or for signing up first.",
        name=champion,
    )


def _lettered(tournament: Tournament, seeding: int) -> str:
    return f"{name(tournament, seeding)}\xa0({letter(seeding)})"


def _record(tournament: Tournament, seeding: int) -> str | None:
    if tournament.format is Format.KNOCKOUT:
        is_out = tournament.is_knocked_out(seeding) and tournament.is_open
        return (
            _("out in round {number}", number=len(tournament.matches_of(seeding)))
            if is_out
            else None
        )
    points = [result.points for result in tournament.results_of(seeding)]
    wins, draws = points.count(Fraction(1)), points.count(Fraction(1, 2))
    won = ngettext("{n} win", "{n} wins", wins) if points else None
    return words.dotted(won, ngettext("{n} draw", "{n} draws", draws) if draws else None)


def _absence(tournament: Tournament, place: Place) -> str | None:
    if place.seeding in tournament.withdrawn:
        return _("withdrew")
    turnout = tournament.turnout_of(place.seeding)
    if tournament.is_finished and turnout is not Turnout.BEGAN:
        return _("no rival came") if turnout is Turnout.READY else _("didn't play")
    return _("sitting out") if tournament.can_come_back(place.seeding) else None
