"""Defines a tournament and its pure rules. Each returns a new one, or raises a PuzzleError."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from fractions import Fraction
from typing import Annotated, Self

from bot.features.tournament import pairing
from bot.features.tournament.pairing import Pair
from bot.tables.activity import Closure
from bot.tables.player import NOBODY, Player
from bot.tables.serialization import stored_as
from bot.tables.table import Timing
from puzzles import PuzzleError
from puzzles.language import _

FEWEST_PLAYERS, MOST_PLAYERS = 4, 64
RULES_VERSION = 2


class Format(StrEnum):
    SWISS = "swiss"
    KNOCKOUT = "knockout"


class Turnout(IntEnum):
    ABSENT = 0
    NOT_NEEDED = 1
    """A bye has this. Version 0.1.0 stored no turnout, so its matches have it too."""
    READY = 2
    BEGAN = 3


@dataclass(frozen=True)
class MatchResult:
    points: Fraction = Fraction()
    picks: Fraction = Fraction()
    """This score rates the player's picks."""
    played: bool = False
    """The match was played to the end. If walkovers counted, friends could farm season points."""
    turnout: Turnout = Turnout.NOT_NEEDED


BYE = MatchResult(Fraction(1))
NO_SHOW = MatchResult(turnout=Turnout.ABSENT)


@dataclass(frozen=True)
class Match:
    seedings: Annotated[Pair, stored_as("seeds")]
    """The higher seeding is first."""
    table_id: int | None = None
    results: Annotated[tuple[MatchResult, ...], stored_as("showings")] = ()
    """A match has no results until it has ended."""

    @property
    def by_seeding(self) -> dict[int, MatchResult]:
        ends = zip(self.seedings, self.results, strict=False)
        return {seeding: result for seeding, result in ends if seeding is not None}

    @property
    def winner(self) -> int | None:
        """In a knockout, a draw goes to the better play, and then to the higher seeding."""
        ends = {s: end for s, end in self.by_seeding.items() if end != NO_SHOW}
        return max(ends, key=lambda s: (ends[s].points, ends[s].picks, -s), default=None)

    def rival_of(self, seeding: int) -> int | None:
        return self.seedings[1] if seeding == self.seedings[0] else self.seedings[0]


@dataclass(frozen=True)
class Tournament:
    id: int
    server_id: int
    channel_id: int
    host: Player | None
    """A tournament that the bot opened has no host."""
    game: str
    format: Format
    timing: Timing
    official: bool
    entrants: tuple[Player, ...]
    """Once the tournament has started, the entrants are in the order of their seedings."""
    due_at: int | None
    """This is the end of sign-up, or of a round's time to get ready."""
    rounds: tuple[tuple[Match, ...], ...] = ()
    closure: Closure | None = None
    withdrawn: tuple[int, ...] = ()
    """These seedings have given up their remaining matches."""
    paused: tuple[int, ...] = ()
    """In a Swiss, these seedings missed a round, and are not paired until they come back."""
    deleted: tuple[int, ...] = ()
    """These seedings deleted their data while the tournament ran, and so take no place."""
    rules_version: int = 1
    """Each result sets this version of the rules for places, so a finished one keeps its own."""

    @property
    def host_id(self) -> int:
        return self.host.id if self.host else NOBODY

    @property
    def players(self) -> list[Player]:
        return [*filter(None, [self.host]), *self.entrants]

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

    def seeding_of(self, user_id: int) -> int | None:
        return next((n for n, player in enumerate(self.entrants) if player.id == user_id), None)

    def table_for(self, seeding: int | None) -> int | None:
        return next(
            (match.table_id for match in self.waiting_for if seeding in match.seedings), None
        )

    def has_withdrawn(self, seeding: int) -> bool:
        return seeding in self.withdrawn or not self.entrants[seeding].is_known

    def is_knocked_out(self, seeding: int) -> bool:
        lost = (match.results and match.winner != seeding for match in self.matches_of(seeding))
        return self.format is Format.KNOCKOUT and any(lost)

    def has_a_match_to_come(self, seeding: int) -> bool:
        is_in = self.is_open and not (self.has_withdrawn(seeding) or self.is_knocked_out(seeding))
        return is_in and (self.table_for(seeding) is not None or 0 < len(self.rounds) < self.length)

    def can_come_back(self, seeding: int | None) -> bool:
        return seeding is not None and seeding in self.paused and self.has_a_match_to_come(seeding)

    def matches_of(self, seeding: int) -> list[Match]:
        return [match for matches in self.rounds for match in matches if seeding in match.seedings]

    def results_of(self, seeding: int) -> list[MatchResult]:
        return [match.by_seeding[seeding] for match in self.matches_of(seeding) if match.results]

    def turnout_of(self, seeding: int) -> Turnout:
        """Return the furthest that the player got into any match that has ended."""
        ended = (match for match in self.matches_of(seeding) if match.table_id and match.results)
        turnouts = {match.by_seeding[seeding].turnout for match in ended}
        return Turnout.BEGAN if Turnout.NOT_NEEDED in turnouts else max({Turnout.ABSENT, *turnouts})

    def has_played(self, seeding: int) -> bool:
        return any(result.played for result in self.results_of(seeding))

    def points_in(self, match: Match, seeding: int) -> Fraction:
        """The match must have ended. In a knockout, getting through is worth 1."""
        if self.format is Format.KNOCKOUT:
            return Fraction(match.winner == seeding)
        return match.by_seeding[seeding].points

    def points_of(self, seeding: int) -> Fraction:
        ended = (match for match in self.matches_of(seeding) if match.results)
        return sum((self.points_in(match, seeding) for match in ended), Fraction())

    def bracket(self) -> list[list[int | None]]:
        """List who holds each slot of a knockout, round by round. None is nobody, so far."""
        levels = [[seeding for pair in pairing.bracket(len(self.entrants)) for seeding in pair]]
        for matches in self.rounds:
            winners = {match.winner for match in matches} - {None}
            pairs = zip(levels[-1][::2], levels[-1][1::2], strict=True)
            levels.append([next((s for s in pair if s in winners), None) for pair in pairs])
        return levels

    def next_pairs(self) -> list[Pair]:
        if self.format is Format.SWISS:
            met = {match.seedings for matches in self.rounds for match in matches}
            present = (s for s in range(len(self.entrants)) if not self.has_withdrawn(s))
            points = {s: self.points_of(s) for s in present if s not in self.paused}
            return pairing.swiss(points, met)
        return pairing.neighbours(self.bracket()[-1])

    def decided_without_play(self, seedings: Pair) -> Match | None:
        """A bye needs no play, nor does a knockout's match against someone who has withdrawn."""
        results = tuple(
            NO_SHOW if self.has_withdrawn(seeding) else BYE
            for seeding in seedings
            if seeding is not None
        )
        return None if results == (BYE, BYE) else Match(seedings, results=results)

    def pausing(self, user_ids: Iterable[int]) -> Self:
        missing = [self.seeding_of(user_id) for user_id in user_ids if self.format is Format.SWISS]
        return replace(self, paused=(*self.paused, *(s for s in missing if s is not None)))

    def with_result(self, table_id: int, results: tuple[MatchResult, ...]) -> Self:
        *earlier, matches = self.rounds
        ended = (replace(m, results=results) if m.table_id == table_id else m for m in matches)
        return replace(self, rounds=(*earlier, tuple(ended)), rules_version=RULES_VERSION)

    def with_stand_in(self, user_id: int, stand_in: Player) -> Self:
        entrants = [player.unless(user_id, stand_in) for player in self.entrants]
        staying = (player for player in entrants if self.rounds or player.is_known)
        seeding, deleted = self.seeding_of(user_id), self.deleted
        if seeding is not None and self.rounds and self.is_open:
            deleted = (*deleted, seeding)
        host = self.host and self.host.unless(user_id, stand_in)
        return replace(self, host=host, entrants=tuple(staying), deleted=deleted)

    def require_sign_up(self) -> None:
        if not self.is_open:
            raise PuzzleError(_("This tournament is over. `/tournament` opens a new one."))
        if self.rounds:
            raise PuzzleError(_("This tournament has already started."))


def join(tournament: Tournament, player: Player) -> Tournament:
    tournament.require_sign_up()
    if tournament.seeding_of(player.id) is not None:
        raise PuzzleError(_("You have already signed up."))
    if len(tournament.entrants) >= MOST_PLAYERS:
        raise PuzzleError(_("This tournament is full: the most is {most}.", most=MOST_PLAYERS))
    return replace(tournament, entrants=(*tournament.entrants, player))


def leave(tournament: Tournament, player: Player) -> Tournament:
    tournament.require_sign_up()
    if tournament.seeding_of(player.id) is None:
        raise PuzzleError(_("You haven't signed up."))
    others = tuple(entrant for entrant in tournament.entrants if entrant.id != player.id)
    return replace(tournament, entrants=others)


def withdraw(tournament: Tournament, player: Player) -> Tournament:
    seeding = tournament.seeding_of(player.id)
    if seeding is None or not tournament.has_a_match_to_come(seeding):
        raise PuzzleError(_("You have no match to come in this tournament."))
    return replace(tournament, withdrawn=(*tournament.withdrawn, seeding))


def come_back(tournament: Tournament, player: Player) -> Tournament:
    seeding = tournament.seeding_of(player.id)
    if not tournament.can_come_back(seeding):
        raise PuzzleError(_("That is for players who missed a round, while there is one to come."))
    return replace(tournament, paused=tuple(s for s in tournament.paused if s != seeding))
