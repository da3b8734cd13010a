"""A race sets everyone the same riddles in the same order, against one clock."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from bot.league.rules import with_ranks
from bot.panels.riddles.rules import require_choice, toggled
from bot.tables.activity import Closure
from bot.tables.player import Player
from puzzles import PuzzleError
from puzzles.hats.catalogue import riddles
from puzzles.hats.catalogue.riddles import Riddle
from puzzles.language import _

LEVELS = (1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5)
MOST_RACERS = 50
LOBBY_SECONDS, SECONDS = 2 * 60, 5 * 60
SECONDS_FOR_A_GUESSED_POINT, LEAST_PENALTY = 120, 30


class Phase(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    OVER = "over"


@dataclass(frozen=True)
class Racer:
    player: Player
    choices: tuple[int, ...] = ()
    crossed: tuple[int, ...] = ()
    has_begun: bool = False
    spare: int = 0
    """These seconds were left on the racer's own clock at their last right answer."""


@dataclass(frozen=True)
class Race:
    id: int
    server_id: int
    channel_id: int
    host: Player
    riddles: tuple[Riddle, ...] = field(repr=False)
    racers: tuple[Racer, ...]
    due_at: int | None
    phase: Phase = Phase.LOBBY
    closure: Closure | None = None

    @property
    def host_id(self) -> int:
        return self.host.id

    @property
    def is_open(self) -> bool:
        return self.phase is not Phase.OVER

    @property
    def players(self) -> list[Player]:
        return [racer.player for racer in self.racers]

    def with_stand_in(self, user_id: int, stand_in: Player) -> Self:
        racers = tuple(replace(r, player=r.player.unless(user_id, stand_in)) for r in self.racers)
        return replace(self, host=self.host.unless(user_id, stand_in), racers=racers)

    def racer(self, user_id: int) -> Racer | None:
        return next((racer for racer in self.racers if racer.player.id == user_id), None)

    def marks(self, racer: Racer) -> list[bool]:
        pairs = zip(racer.choices, self.riddles, strict=False)
        return [choice == riddle.answer for choice, riddle in pairs]

    def seconds_lost(self, racer: Racer) -> int:
        pairs = zip(self.marks(racer), self.riddles, strict=False)
        return sum(penalty(riddle) for is_right, riddle in pairs if not is_right)

    def ends_for(self, racer: Racer) -> int:
        """A racer's end counts back from the race's deadline, so that an outage moves it too."""
        return (self.due_at or 0) - self.seconds_lost(racer)

    def is_racing(self, racer: Racer, now: int) -> bool:
        has_riddles = len(racer.choices) < len(self.riddles)
        return self.phase is Phase.RUNNING and has_riddles and now <= self.ends_for(racer)

    def standings(self) -> list[tuple[int, Racer]]:
        """Rank by right answers, and then by time to spare. Those who are level share a rank."""
        return with_ranks(self.racers, lambda racer: (sum(self.marks(racer)), racer.spare))


def deal(seed: str) -> tuple[Riddle, ...]:
    return tuple(riddles.make(f"{seed} {number}", level) for number, level in enumerate(LEVELS))


def penalty(riddle: Riddle) -> int:
    """The fewer the choices, the more a miss costs, so guessing is always slower than thinking."""
    return max(LEAST_PENALTY, SECONDS_FOR_A_GUESSED_POINT // (riddle.choices - 1))


def join(race: Race, player: Player, now: int) -> Race:
    """Latecomers are welcome. During the race, joining also notes that the panel was opened."""
    if not race.is_open:
        return race
    if (racer := race.racer(player.id)) is None:
        if len(race.racers) >= MOST_RACERS:
            raise PuzzleError(_("This race is full: the most is {most}.", most=MOST_RACERS))
        racer = Racer(player)
        race = replace(race, racers=(*race.racers, racer))
    return _with(race, replace(racer, has_begun=race.phase is Phase.RUNNING))


def leave(race: Race, user_id: int) -> Race:
    """A leaver takes no place, and the next racer hosts. A result stands, and no race is empty."""
    others = tuple(racer for racer in race.racers if racer.player.id != user_id)
    return replace(race, racers=others, host=others[0].player) if race.is_open and others else race


def start(race: Race, player: Player, now: int) -> Race:
    if race.phase is Phase.LOBBY and player.id != race.host_id:
        raise PuzzleError(_("Only the host can start it early. It starts by itself soon."))
    return join(moved_on(race, now) if race.phase is Phase.LOBBY else race, player, now)


def moved_on(race: Race, now: int) -> Race:
    if race.phase is Phase.LOBBY:
        return replace(race, phase=Phase.RUNNING, due_at=now + SECONDS)
    return replace(race, phase=Phase.OVER, due_at=None)


def cross(race: Race, player: Player, now: int, *, number: int, place: int) -> Race:
    if (racer := _at(race, player, now, number)) is None:
        return race
    crossed = toggled(race.riddles[number], racer.crossed, place)
    return _with(race, replace(racer, crossed=crossed))


def answer(race: Race, player: Player, now: int, *, number: int, choice: int) -> Race:
    if (racer := _at(race, player, now, number)) is None:
        return race
    require_choice(riddle := race.riddles[number], choice)
    spare = race.ends_for(racer) - now if choice == riddle.answer else racer.spare
    race = _with(race, replace(racer, choices=(*racer.choices, choice), crossed=(), spare=spare))
    is_anyone_racing = any(race.is_racing(r, now) for r in race.racers if r.player.is_known)
    return race if is_anyone_racing else moved_on(race, now)


def _at(race: Race, player: Player, now: int, number: int) -> Racer | None:
    """A press that is late, or from a panel that is behind, finds no racer and changes nothing."""
    racer = race.racer(player.id)
    return racer if racer and race.is_racing(racer, now) and len(racer.choices) == number else None


def _with(race: Race, changed: Racer) -> Race:
    racers = (changed if r.player.id == changed.player.id else r for r in race.racers)
    return replace(race, racers=tuple(racers))
