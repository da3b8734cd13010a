"""A tournament and its rules. Pure: a tournament in, a tournament out, or a PuzzleError."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import Self

from bot.features.tournament import pairing
from bot.features.tournament.pairing import Pair
from bot.league.points import FEWEST_ENTRANTS
from bot.tables.player import Player
from bot.tables.table import Closure, Timing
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
    seeds: Pair
    """The higher seed is first."""
    table_id: int | None = None
    showings: tuple[MatchResult, ...] = ()
    """Empty until it has ended."""

    @property
    def by_seed(self) -> dict[int, MatchResult]:
        ends = zip(self.seeds, self.showings, strict=False)
        return {seed: showing for seed, showing in ends if seed is not None}

    @property
    def winner(self) -> int:
        """In a knockout: a draw goes to the better picks, and then to the higher seed."""
        ends = self.by_seed
        return max(ends, key=lambda seed: (ends[seed].points, ends[seed].picks, -seed))

    def rival_of(self, seed: int) -> int | None:
        return self.seeds[1] if seed == self.seeds[0] else self.seeds[0]


@dataclass(frozen=True)
class Place:
    rank: int
    seed: int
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
    """Once it has started, in the order of their seeds."""
    due_at: int | None
    """The end of sign-up, or of a round's time to get ready."""
    rounds: tuple[tuple[Match, ...], ...] = ()
    closure: Closure | None = None
    withdrawn: tuple[int, ...] = ()
    """The seeds who have given up their remaining matches."""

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
        return [match for matches in self.rounds[-1:] for match in matches if not match.showings]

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

    def seed_of(self, user_id: int) -> int | None:
        return next((n for n, player in enumerate(self.entrants) if player.id == user_id), None)

    def table_for(self, seed: int | None) -> int | None:
        """The id of their match in this round, until it has ended."""
        return next((match.table_id for match in self.waiting_for if seed in match.seeds), None)

    def has_withdrawn(self, seed: int) -> bool:
        return seed in self.withdrawn or not self.entrants[seed].is_known

    def is_knocked_out(self, seed: int) -> bool:
        lost = (match.showings and match.winner != seed for match in self.matches_of(seed))
        return self.format is Format.KNOCKOUT and any(lost)

    def has_a_match_to_come(self, seed: int) -> bool:
        """In this round, or in a later one."""
        is_in = self.is_open and not (self.has_withdrawn(seed) or self.is_knocked_out(seed))
        return is_in and (self.table_for(seed) is not None or 0 < len(self.rounds) < self.length)

    def matches_of(self, seed: int) -> list[Match]:
        return [match for matches in self.rounds for match in matches if seed in match.seeds]

    @cached_property
    def standings(self) -> list[Place]:
        """Swiss: by points, then rivals' points, then picks. Knockout: by wins, then still in."""
        seeds = range(len(self.entrants))
        ended = [[match for match in self.matches_of(s) if match.showings] for s in seeds]
        showings = [[match.by_seed[seed] for match in ended[seed]] for seed in seeds]
        merits: list[tuple[Fraction, ...]]
        if self.format is Format.KNOCKOUT:
            wins = [sum(match.winner == seed for match in ended[seed]) for seed in seeds]
            merits = [(Fraction(wins[s]), Fraction(not self.is_knocked_out(s))) for s in seeds]
        else:
            points = [sum((showing.points for showing in own), Fraction()) for own in showings]
            rivals = [[match.rival_of(seed) for match in ended[seed]] for seed in seeds]
            merits = [
                (
                    points[seed],
                    sum((points[rival] for rival in rivals[seed] if rival is not None), Fraction()),
                    sum((showing.picks for showing in showings[seed]), Fraction()),
                )
                for seed in seeds
            ]
        best_first = sorted(merits, reverse=True)
        return [
            Place(
                best_first.index(merits[seed]) + 1,
                seed,
                merits[seed][0],
                any(showing.played for showing in showings[seed]),
            )
            for seed in sorted(seeds, key=merits.__getitem__, reverse=True)
        ]

    def next_pairs(self) -> list[Pair]:
        if self.format is Format.SWISS:
            met = {match.seeds for matches in self.rounds for match in matches}
            still_in = (place for place in self.standings if not self.has_withdrawn(place.seed))
            return pairing.swiss({place.seed: place.points for place in still_in}, met)
        if not self.rounds:
            return pairing.bracket(len(self.entrants))
        winners = [match.winner for match in self.rounds[-1]]
        return [(min(pair), max(pair)) for pair in zip(winners[::2], winners[1::2], strict=True)]

    def decided_without_play(self, seeds: Pair) -> Match | None:
        """A bye or, in a knockout, a walkover against someone who has withdrawn."""
        one, other = seeds
        if other is None:
            return Match(seeds, showings=(BYE,))
        showings = tuple(
            MatchResult() if self.has_withdrawn(seed) else BYE for seed in (one, other)
        )
        return None if showings == (BYE, BYE) else Match(seeds, showings=showings)

    def with_result(self, table_id: int, showings: tuple[MatchResult, ...]) -> Self:
        *earlier, matches = self.rounds
        ended = (replace(m, showings=showings) if m.table_id == table_id else m for m in matches)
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
    if tournament.seed_of(player.id) is not None:
        raise PuzzleError("You have already signed up.")
    if len(tournament.entrants) >= MOST_PLAYERS:
        raise PuzzleError(f"This tournament is full: the most is {MOST_PLAYERS}.")
    return replace(tournament, entrants=(*tournament.entrants, player))


def leave(tournament: Tournament, player: Player) -> Tournament:
    tournament.require_sign_up()
    if tournament.seed_of(player.id) is None:
        raise PuzzleError("You haven't signed up.")
    others = tuple(entrant for entrant in tournament.entrants if entrant.id != player.id)
    return replace(tournament, entrants=others)


def withdraw(tournament: Tournament, player: Player) -> Tournament:
    seed = tournament.seed_of(player.id)
    if seed is None or not tournament.has_a_match_to_come(seed):
        raise PuzzleError("You have no match to come in this tournament.")
    return replace(tournament, withdrawn=(*tournament.withdrawn, seed))
