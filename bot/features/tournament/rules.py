"""A tournament and its rules. Pure: a tournament in, a tournament out, or a PuzzleError."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Self

from bot.features.tournament import pairing
from bot.features.tournament.pairing import Pair
from bot.league.rules import FEWEST_ENTRANTS
from bot.tables.activity import Closure
from bot.tables.player import Player
from bot.tables.serialization import stored_as
from bot.tables.table import Timing
from puzzles import PuzzleError

FEWEST_PLAYERS, MOST_PLAYERS = 4, 64


class Format(StrEnum):
    SWISS = "swiss"
    KNOCKOUT = "knockout"


@dataclass(frozen=True)
class MatchResult:
    """How one player did in one match."""

    points: Fraction = Fraction()
    picks: Fraction = Fraction()
    """The score that rates their picks."""
    played: bool = False
    """To the end. Were a walkover enough, friends could farm season points without a pick."""


BYE = MatchResult(Fraction(1))


@dataclass(frozen=True)
class Match:
    seedings: Annotated[Pair, stored_as("seeds")]
    """The higher seeding is first."""
    table_id: int | None = None
    results: Annotated[tuple[MatchResult, ...], stored_as("showings")] = ()
    """Empty until it has ended."""

    @property
    def by_seeding(self) -> dict[int, MatchResult]:
        ends = zip(self.seedings, self.results, strict=False)
        return {seeding: result for seeding, result in ends if seeding is not None}

    @property
    def winner(self) -> int:
        """In a knockout: a draw goes to the better picks, and then to the higher seeding."""
        ends = self.by_seeding
        return max(ends, key=lambda seeding: (ends[seeding].points, ends[seeding].picks, -seeding))

    def rival_of(self, seeding: int) -> int | None:
        return self.seedings[1] if seeding == self.seedings[0] else self.seedings[0]


@dataclass(frozen=True)
class Place:
    rank: int
    seeding: int
    points: Fraction
    """In a knockout, the rounds that they have got through."""
    has_played: bool


@dataclass(frozen=True)
class Tournament:
    id: int
    server_id: int
    channel_id: int
    host: Player
    game: str
    format: Format
    timing: Timing
    official: bool
    entrants: tuple[Player, ...]
    """Once it has started, in the order of their seedings."""
    due_at: int | None
    """The end of sign-up, or of a round's time to get ready."""
    rounds: tuple[tuple[Match, ...], ...] = ()
    closure: Closure | None = None
    withdrawn: tuple[int, ...] = ()
    """The seedings of those who have given up their remaining matches."""

    @property
    def host_id(self) -> int:
        return self.host.id

    @property
    def players(self) -> list[Player]:
        return [self.host, *self.entrants]

    @property
    def length(self) -> int:
        count = pairing.swiss_rounds if self.format is Format.SWISS else pairing.knockout_rounds
        return count(len(self.entrants))

    @property
    def waiting_for(self) -> list[Match]:
        return [match for matches in self.rounds[-1:] for match in matches if not match.results]

    @property
    def is_finished(self) -> bool:
        return len(self.rounds) == self.length > 0 and not self.waiting_for

    @property
    def is_open(self) -> bool:
        return self.closure is None and not self.is_finished

    @property
    def gives_points(self) -> bool:
        played = sum(place.has_played for place in self.standings)
        return self.official and self.is_finished and played >= FEWEST_ENTRANTS

    def seeding_of(self, user_id: int) -> int | None:
        return next((n for n, player in enumerate(self.entrants) if player.id == user_id), None)

    def table_for(self, seeding: int | None) -> int | None:
        """The id of their match in this round, until it has ended."""
        return next(
            (match.table_id for match in self.waiting_for if seeding in match.seedings), None
        )

    def has_withdrawn(self, seeding: int) -> bool:
        return seeding in self.withdrawn or not self.entrants[seeding].is_known

    def is_knocked_out(self, seeding: int) -> bool:
        lost = (match.results and match.winner != seeding for match in self.matches_of(seeding))
        return self.format is Format.KNOCKOUT and any(lost)

    def has_a_match_to_come(self, seeding: int) -> bool:
        """In this round, or in a later one."""
        is_in = self.is_open and not (self.has_withdrawn(seeding) or self.is_knocked_out(seeding))
        return is_in and (self.table_for(seeding) is not None or 0 < len(self.rounds) < self.length)

    def matches_of(self, seeding: int) -> list[Match]:
        return [match for matches in self.rounds for match in matches if seeding in match.seedings]

    @cached_property
    def standings(self) -> list[Place]:
        """Swiss: by points, then rivals' points, then picks. Knockout: by wins, then still in."""
        seedings = range(len(self.entrants))
        ended = [[match for match in self.matches_of(s) if match.results] for s in seedings]
        results = [[match.by_seeding[seeding] for match in ended[seeding]] for seeding in seedings]
        merits: list[tuple[Fraction, ...]]
        if self.format is Format.KNOCKOUT:
            wins = [
                sum(match.winner == seeding for match in ended[seeding]) for seeding in seedings
            ]
            merits = [(Fraction(wins[s]), Fraction(not self.is_knocked_out(s))) for s in seedings]
        else:
            points = [sum((result.points for result in own), Fraction()) for own in results]
            rivals = [[match.rival_of(seeding) for match in ended[seeding]] for seeding in seedings]
            merits = [
                (
                    points[seeding],
                    sum(
                        (points[rival] for rival in rivals[seeding] if rival is not None),
                        Fraction(),
                    ),
                    sum((result.picks for result in results[seeding]), Fraction()),
                )
                for seeding in seedings
            ]
        best_first = sorted(merits, reverse=True)
        return [
            Place(
                best_first.index(merits[seeding]) + 1,
                seeding,
                merits[seeding][0],
                any(result.played for result in results[seeding]),
            )
            for seeding in sorted(seedings, key=merits.__getitem__, reverse=True)
        ]

    def next_pairs(self) -> list[Pair]:
        if self.format is Format.SWISS:
            met = {match.seedings for matches in self.rounds for match in matches}
            still_in = (place for place in self.standings if not self.has_withdrawn(place.seeding))
            return pairing.swiss({place.seeding: place.points for place in still_in}, met)
        if not self.rounds:
            return pairing.bracket(len(self.entrants))
        winners = [match.winner for match in self.rounds[-1]]
        return [(min(pair), max(pair)) for pair in zip(winners[::2], winners[1::2], strict=True)]

    def decided_without_play(self, seedings: Pair) -> Match | None:
        """A bye or, in a knockout, a walkover against someone who has withdrawn."""
        one, other = seedings
        if other is None:
            return Match(seedings, results=(BYE,))
        results = tuple(
            MatchResult() if self.has_withdrawn(seeding) else BYE for seeding in (one, other)
        )
        return None if results == (BYE, BYE) else Match(seedings, results=results)

    def with_result(self, table_id: int, results: tuple[MatchResult, ...]) -> Self:
        *earlier, matches = self.rounds
        ended = (replace(m, results=results) if m.table_id == table_id else m for m in matches)
        return replace(self, rounds=(*earlier, tuple(ended)))

    def with_stand_in(self, user_id: int, stand_in: Player) -> Self:
        entrants = [player.unless(user_id, stand_in) for player in self.entrants]
        staying = (player for player in entrants if self.rounds or player.is_known)
        return replace(self, host=self.host.unless(user_id, stand_in), entrants=tuple(staying))

    def require_sign_up(self) -> None:
        if not self.is_open:
            raise PuzzleError("This tournament is over. `/tournament` opens a new one.")
        if self.rounds:
            raise PuzzleError("This tournament has already started.")


def join(tournament: Tournament, player: Player) -> Tournament:
    tournament.require_sign_up()
    if tournament.seeding_of(player.id) is not None:
        raise PuzzleError("You have already signed up.")
    if len(tournament.entrants) >= MOST_PLAYERS:
        raise PuzzleError(f"This tournament is full: the most is {MOST_PLAYERS}.")
    return replace(tournament, entrants=(*tournament.entrants, player))


def leave(tournament: Tournament, player: Player) -> Tournament:
    tournament.require_sign_up()
    if tournament.seeding_of(player.id) is None:
        raise PuzzleError("You haven't signed up.")
    others = tuple(entrant for entrant in tournament.entrants if entrant.id != player.id)
    return replace(tournament, entrants=others)


def withdraw(tournament: Tournament, player: Player) -> Tournament:
    seeding = tournament.seeding_of(player.id)
    if seeding is None or not tournament.has_a_match_to_come(seeding):
        raise PuzzleError("You have no match to come in this tournament.")
    return replace(tournament, withdrawn=(*tournament.withdrawn, seeding))
