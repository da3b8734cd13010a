"""A tournament's order, and the season points that it pays. Pure."""

from dataclasses import dataclass
from fractions import Fraction

from bot.features.tournament.rules import Format, Tournament, Turnout
from bot.league.rules import FEWEST_ENTRANTS, with_ranks

Merit = tuple[Fraction | int, ...]


@dataclass(frozen=True)
class Place:
    rank: int
    seeding: int
    points: Fraction
    turnout: Turnout
    """The furthest that they got into any match."""
    has_played: bool
    """A match to its end."""


def places(tournament: Tournament) -> list[Place]:
    """Best first. At the end, those who played stand above those who did not."""
    seedings = [s for s in range(len(tournament.entrants)) if s not in tournament.deleted]
    turnouts = {seeding: _turnout(tournament, seeding) for seeding in seedings}
    merits = {seeding: _merit(tournament, seeding) for seeding in seedings}
    is_title_vacant = False
    if tournament.is_finished:
        champions = _champions(tournament, turnouts, merits)
        merits = {s: (s in champions, turnouts[s], *merits[s]) for s in seedings}
        is_title_vacant = not champions
    return [
        Place(
            rank + is_title_vacant,
            seeding,
            tournament.points_of(seeding),
            turnouts[seeding],
            _has_played(tournament, seeding),
        )
        for rank, seeding in with_ranks(seedings, merits.get)
    ]


def gives_points(tournament: Tournament) -> bool:
    played = sum(_has_played(tournament, s) for s in range(len(tournament.entrants)))
    return tournament.official and tournament.is_finished and played >= FEWEST_ENTRANTS


def _merit(tournament: Tournament, seeding: int) -> Merit:
    """Swiss: points, then rivals' points, then picks. Knockout: rounds won, then still in."""
    points = tournament.points_of(seeding)
    if tournament.format is Format.KNOCKOUT:
        return points, not tournament.is_knocked_out(seeding)
    rivals = (match.rival_of(seeding) for match in tournament.matches_of(seeding) if match.results)
    return (
        points,
        sum(tournament.points_of(rival) for rival in rivals if rival is not None),
        sum(result.picks for result in tournament.results_of(seeding)),
    )


def _champions(
    tournament: Tournament, turnouts: dict[int, Turnout], merits: dict[int, Merit]
) -> list[int]:
    """The best of those who played and stayed in. There may be none."""
    needed = max([Turnout.READY, *turnouts.values()])
    contenders = [
        seeding
        for seeding, turnout in turnouts.items()
        if turnout is needed
        and seeding not in tournament.withdrawn
        and not tournament.is_knocked_out(seeding)
    ]
    best = max((merits[seeding] for seeding in contenders), default=None)
    return [seeding for seeding in contenders if merits[seeding] == best]


def _turnout(tournament: Tournament, seeding: int) -> Turnout:
    # Version 0.1.0 stored no turnout. What it finished keeps its order, and its wins their worth.
    ended = [m for matches in tournament.rounds for m in matches if m.table_id and m.results]
    old = [match for match in ended if match.results[0].turnout is Turnout.NOT_NEEDED]
    own = [match.by_seeding[seeding] for match in old if seeding in match.seedings]
    if any(old == ended or result.played or result.points for result in own):
        return Turnout.BEGAN
    furthest = max((result.turnout for result in tournament.results_of(seeding)), default=0)
    return Turnout(furthest) if furthest >= Turnout.READY else Turnout.ABSENT


def _has_played(tournament: Tournament, seeding: int) -> bool:
    return any(result.played for result in tournament.results_of(seeding))
