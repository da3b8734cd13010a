"""The endless line, played live: people take a few of its seats, and all answer in a whisper.

They first vote for the line that stands for each family. Version 1 of the rules had no vote, and
put a third of the seats in the noise, where their answers did not count.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from puzzles.chance import Draws
from puzzles.errors import PuzzleError, require_between
from puzzles.game import Game, Outcome, Seating, Sides, Turn
from puzzles.hats.games import endless
from puzzles.hats.games.endless import LONGEST_CYCLE, LONGEST_NOISE, STAND_INS, WINDOW, EndlessLine
from puzzles.hats.model.colours import COLOURS
from puzzles.language import _

MOST_PLAYERS = 12
MOST_COLOURS = 1_000_000
SHORTEST_NOISE = 12
"""The noise covers at least so many seats, so a seat's number says nothing of where it ends."""


@dataclass(frozen=True)
class EndlessSettings:
    colours: int | None = 2
    """Past the named colours, hats bear numbers. None is any whole number at all."""
    hints: bool = True

    def __post_init__(self) -> None:
        if self.colours is not None:
            require_between(_("The number of colours"), self.colours, 2, MOST_COLOURS)

    @classmethod
    def chosen(cls, colours: int | None, *, numbered: bool, hints: bool) -> "EndlessSettings":
        if numbered and colours is not None:
            raise PuzzleError(_("Numbered hats have no end of colours. Leave `colours` out."))
        return cls(None if numbered else colours or 2, hints)

    @property
    def numbered(self) -> bool:
        return self.colours is None or self.colours > len(COLOURS)

    def word(self, hat: int) -> str:
        return str(hat) if self.numbered else COLOURS[hat]


@dataclass(frozen=True)
class EndlessState:
    settings: EndlessSettings
    line: EndlessLine
    places: tuple[int, ...]
    """Places say where each of the table's seats stands in the line, from 1."""
    answers: tuple[int | None, ...]
    voters: tuple[int, ...] = ()
    """These seats have yet to vote."""
    votes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Window:
    first: int
    hats: tuple[int, ...]


@dataclass(frozen=True)
class EndlessView:
    settings: EndlessSettings
    places: tuple[int, ...]
    seat: int | None
    window: Window | None
    answers: tuple[int | None, ...]
    """Until the end, a seat is shown only its own answer."""
    line: EndlessLine | None
    """The line is revealed at the end."""
    choice: str | None
    """The choice is the line that stands for each family, and is None until the vote is over."""


class Endless(Game[EndlessSettings, EndlessState, EndlessView]):
    name = "endless"
    settings_type = EndlessSettings
    state_type = EndlessState
    sides = Sides.TEAM
    rules_version = 2

    def seating(self, settings: EndlessSettings) -> Seating:
        return Seating(range(2, MOST_PLAYERS + 1), alone=4)

    def seat_order(
        self, settings: EndlessSettings, is_bot: Sequence[bool], draws: Draws
    ) -> list[int]:
        # Bots come first, since in version 1 the first seats are in the noise.
        return sorted(draws.shuffled(range(len(is_bot))), key=lambda place: not is_bot[place])

    def start(self, settings: EndlessSettings, is_bot: Sequence[bool], seed: str) -> EndlessState:
        draws, seats = Draws(seed, "line"), len(is_bot)
        length = SHORTEST_NOISE + draws.below(LONGEST_NOISE - SHORTEST_NOISE + 1)
        noise = tuple(_hat(settings, draws) for __ in range(length))
        cycle: tuple[int, ...] = ()
        while len(set(cycle)) < 2:
            cycle = tuple(_hat(settings, draws) for __ in range(2 + draws.below(LONGEST_CYCLE - 1)))

        draws = Draws(seed, "places")
        places: set[int] = set()
        voters: tuple[int, ...] = ()
        if self.rules_version == 1:
            places = set(draws.shuffled(range(1, SHORTEST_NOISE + 1))[: max(1, seats // 3)])
        else:
            # Bots would outvote a lone player.
            voters = tuple(seat for seat in range(seats) if not is_bot[seat])
        while len(places) < seats:
            places.add(100 + draws.below(10 ** (3 + draws.below(4)) - 100 - WINDOW))
        return EndlessState(
            settings, EndlessLine(noise, cycle), tuple(sorted(places)), (None,) * seats, voters
        )

    def turn(self, state: EndlessState) -> Turn | None:
        if state.voters:
            return Turn(0, state.voters)
        waiting = tuple(seat for seat, answer in enumerate(state.answers) if answer is None)
        return Turn(1 if state.votes else 0, waiting) if waiting else None

    def view(self, state: EndlessState, seat: int | None) -> EndlessView:
        # A tie goes to the earliest letter.
        choice = None if state.voters else max(STAND_INS, key=state.votes.count)
        window = None
        if seat is not None and choice:
            first = max(state.places[seat], LONGEST_NOISE) + 1
            window = Window(first, tuple(map(state.line.hat, range(first, first + WINDOW))))
        if None not in state.answers:
            return EndlessView(
                state.settings, state.places, seat, window, state.answers, state.line, choice
            )
        own = tuple(answer if by == seat else None for by, answer in enumerate(state.answers))
        return EndlessView(state.settings, state.places, seat, window, own, None, choice)

    def moves(self, view: EndlessView) -> list[str]:
        """Numbers are too many to offer, so the choice is among those in sight."""
        if view.choice is None:
            return list(STAND_INS)
        assert view.window is not None
        settings = view.settings
        hats = sorted(set(view.window.hats)) if settings.numbered else range(settings.colours or 0)
        return [settings.word(hat) for hat in hats]

    def bot_move(self, view: EndlessView, draws: Draws) -> str:
        if view.choice is None:
            return "A"
        assert view.window is not None
        assert view.seat is not None
        first, hats = view.window.first, view.window.hats
        return view.settings.word(
            hats[endless.seat_to_copy(view.places[view.seat], first, hats) - first]
        )

    def after(self, state: EndlessState, seat: int, move: str, seed: str) -> EndlessState:
        if state.voters:
            voters = tuple(voter for voter in state.voters if voter != seat)
            return replace(state, voters=voters, votes=(*state.votes, move))
        answer = int(move) if state.settings.numbered else COLOURS.index(move)
        return replace(state, answers=(*state.answers[:seat], answer, *state.answers[seat + 1 :]))

    def outcomes(self, state: EndlessState) -> tuple[Outcome, ...]:
        won = is_won(state.line, state.places, state.answers)
        return (Outcome.WIN if won else Outcome.LOSS,) * len(state.places)


def is_won(line: EndlessLine, places: Sequence[int], answers: Sequence[int | None]) -> bool:
    """The game is won if everyone past the noise is right."""
    pairs = zip(places, answers, strict=True)
    return all(answer == line.hat(place) for place, answer in pairs if place > LONGEST_NOISE)


def _hat(settings: EndlessSettings, draws: Draws) -> int:
    if settings.colours is not None:
        return draws.below(settings.colours)
    # There is always a chance of one more digit, so that any whole number can come up.
    number = draws.below(10)
    while draws.below(3) == 0:
        number = 10 * number + draws.below(10)
    return number
