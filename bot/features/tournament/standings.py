"""Works out a tournament's order, and the season points that it pays.

Whoever never pressed Ready is absent, and comes last. Everyone else is placed as the bracket or the
table shows, and first place takes the title.
"""

from dataclasses import dataclass
from fractions import Fraction

from bot.features.tournament.rules import RULES_VERSION, Format, Tournament, Turnout
from bot.league.rules import FEWEST_ENTRANTS, with_ranks

Merit = tuple[Fraction | int, ...]


@dataclass(frozen=True)
class Place:
    rank: int
    seeding: int
    points: Fraction
    is_paid: bool


def places(tournament: Tournament) -> list[Place]:
    """The best comes first. If a tournament ends with everyone absent, nobody has a place."""
    seedings = [s for s in range(len(tournament.entrants)) if s not in tournament.deleted]
    merits = {seeding: _merit(tournament, seeding) for seeding in seedings}
    is_current, pays = tournament.rules_version == RULES_VERSION, gives_points(tournament)
    if not tournament.is_finished:
        ranks = with_ranks(seedings, merits.get)
    elif is_current:
        came = {s: merit for s, merit in merits.items() if tournament.turnout_of(s)}
        ranks = with_ranks(seedings, lambda s: came.get(s, ())) if came else []
    else:
        ranks = _as_first_announced(tournament, merits)
    return [
        Place(
            rank,
            seeding,
            tournament.points_of(seeding),
            pays and (tournament.has_played(seeding) or (is_current and rank == 1)),
        )
        for rank, seeding in ranks
    ]


def champions(tournament: Tournament) -> list[int]:
    order = places(tournament) if tournament.is_finished else []
    return [place.seeding for place in order if place.rank == 1]


def gives_points(tournament: Tournament) -> bool:
    return tournament.is_finished and can_give_points(tournament)


def can_give_points(tournament: Tournament) -> bool:
    """Say whether enough people have played a match to its end, or still might."""
    seedings = range(len(tournament.entrants))
    playing = {s for match in tournament.waiting_for for s in match.seedings}
    might = playing | {*filter(tournament.has_a_match_to_come, seedings)}
    played = {*filter(tournament.has_played, seedings)}
    return tournament.official and (not tournament.rounds or len(played | might) >= FEWEST_ENTRANTS)


def _merit(tournament: Tournament, seeding: int) -> Merit:
    """A Swiss goes by points, rivals' points and picks, a knockout by rounds won and survival."""
    points = tournament.points_of(seeding)
    if tournament.format is Format.KNOCKOUT:
        return points, not tournament.is_knocked_out(seeding)
    rivals = (match.rival_of(seeding) for match in tournament.matches_of(seeding) if match.results)
    return (
        points,
        sum(tournament.points_of(rival) for rival in rivals if rival is not None),
        sum(result.picks for result in tournament.results_of(seeding)),
    )


def _as_first_announced(tournament: Tournament, merits: dict[int, Merit]) -> list[tuple[int, int]]:
    """A tournament that finished under version 0.2.0 keeps the places for which it paid."""
    turnouts = {seeding: tournament.turnout_of(seeding) for seeding in merits}
    needed = max([Turnout.READY, *turnouts.values()])
    contenders = {
        s: merit
        for s, merit in merits.items()
        if turnouts[s] is needed and not (s in tournament.withdrawn or tournament.is_knocked_out(s))
    }
    best = max(contenders.values(), default=())
    ranks = with_ranks(merits, lambda s: (contenders.get(s) == best, turnouts[s], merits[s]))
    return [(rank + (not contenders), seeding) for rank, seeding in ranks]
