"""Any of the six hat games, played live over one deal or several."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, get_args

from puzzles.chance import Draws
from puzzles.errors import PuzzleError, require_among, require_between
from puzzles.game import Game, Outcome, Seating, Sides, Turn
from puzzles.hats.colours import COLOURS
from puzzles.hats.modes import SEATINGS, HatPuzzle, Mode, puzzle_for
from puzzles.hats.rules import PASS, Deal, Rules, Situation
from puzzles.language import _, listed
from puzzles.strategy.posed import MOST_DEALS_REMEMBERED, Posed

MOST_DEALS = 20
MOST_ANSWERS = 400
"""Seats times deals, which keeps a stored game small."""
SEATS_FOR_A_PATTERN = 10

ANSWERS = {PASS: "pass", **dict(enumerate(COLOURS))}

Dealer = Literal["random", "pattern"]


@dataclass(frozen=True)
class HatSettings:
    mode: Mode = "shout"
    seats: int | None = None
    """None gives a seat to everyone who joins."""
    colours: int | None = None
    """None is two or, in rainbow, one for each seat."""
    deals: int = 1
    dealer: Dealer = "random"
    hints: bool = True
    posed: Posed | None = None
    """Any other puzzle, which takes the place of the mode."""

    def __post_init__(self) -> None:
        require_among(_("The mode"), self.mode, get_args(Mode))
        require_between(_("The number of deals"), self.deals, 1, MOST_DEALS)
        if self.colours is not None:
            require_between(_("The number of colours"), self.colours, 2, len(COLOURS))
        if self.mode in ("pass", "majority") and self.colours not in (None, 2):
            raise PuzzleError(
                _("`mode: {mode}` always has two colours. Leave `colours` out.", mode=self.mode)
            )
        if self.mode == "rainbow" and len({self.seats, self.colours} - {None}) > 1:
            raise PuzzleError(_("Rainbow has as many colours as seats. Give just one of the two."))
        if self.dealer != "random" and self.mode != "whisper":
            raise PuzzleError(_("Only `mode: whisper` has a dealer who follows a pattern."))
        self._check_seats()

    def _check_seats(self) -> None:
        sizes = SEATINGS[self.mode].sizes
        if self.seats is not None and self.seats not in sizes:
            if isinstance(sizes, range):
                raise PuzzleError(
                    _(
                        "`mode: {mode}` seats {fewest} to {most}.",
                        mode=self.mode,
                        fewest=sizes[0],
                        most=sizes[-1],
                    )
                )
            allowed = listed([*map(str, sizes)], "or")
            raise PuzzleError(_("`mode: {mode}` seats {sizes}.", mode=self.mode, sizes=allowed))
        if self.seats is not None and self.seats * self.deals > MOST_ANSWERS:
            most = MOST_ANSWERS // self.seats
            raise PuzzleError(
                _(
                    "With {seats} seats, a game can have up to {most} deals.",
                    seats=self.seats,
                    most=most,
                )
            )

    def puzzle(self, seats: int) -> HatPuzzle:
        return puzzle_for(self.mode, seats, self.colours or 2, patterned=self.dealer == "pattern")


@dataclass(frozen=True)
class Played:
    hats: Deal
    answers: tuple[int, ...]


@dataclass(frozen=True)
class HatState:
    settings: HatSettings
    hats: Deal
    answers: tuple[int | None, ...]
    past: tuple[Played, ...] = ()


@dataclass(frozen=True)
class HatView:
    settings: HatSettings
    seats: int
    seat: int | None
    situation: Situation | None
    """What this seat has to go on. A spectator has nothing: one who saw a hat could tell."""
    answers: tuple[int | None, ...]
    """This deal's answers, where they were called aloud or are this seat's own."""
    past: tuple[Played, ...]

    @property
    def puzzle(self) -> HatPuzzle:
        return self.settings.puzzle(self.seats)

    @property
    def is_over(self) -> bool:
        return len(self.past) == self.settings.deals


class Hats(Game[HatSettings, HatState, HatView]):
    name = "hats"
    settings_type = HatSettings
    state_type = HatState
    sides = Sides.TEAM

    def seating(self, settings: HatSettings) -> Seating:
        seats = settings.seats or (settings.colours if settings.mode == "rainbow" else None)
        if seats is not None:
            return Seating.exactly(seats)
        usual = SEATINGS[settings.mode]
        fewest = SEATS_FOR_A_PATTERN if settings.dealer == "pattern" else 0
        sizes = [size for size in usual.sizes if fewest <= size <= MOST_ANSWERS // settings.deals]
        return Seating(sizes, alone=max(fewest, usual.alone))

    def seat_order(self, settings: HatSettings, is_bot: Sequence[bool], draws: Draws) -> list[int]:
        places = range(len(is_bot))
        if settings.dealer == "pattern":
            # People go to the back, from where they can see the pattern.
            return sorted(draws.shuffled(places), key=is_bot.__getitem__)
        # In a shouting line seat 1 can only guess, so a bot takes it where there is one.
        back = [place for place in places if is_bot[place]][:1]
        return back + draws.shuffled(place for place in places if place not in back)

    def start(self, settings: HatSettings, is_bot: Sequence[bool], seed: str) -> HatState:
        return _dealt(settings, len(is_bot), (), seed)

    def turn(self, state: HatState) -> Turn | None:
        seats, deal = len(state.hats), len(state.past)
        waiting = tuple(seat for seat, answer in enumerate(state.answers) if answer is None)
        if not waiting:
            return None
        if state.settings.puzzle(seats).rules.hears:
            return Turn(deal * seats + waiting[0], waiting[:1])
        return Turn(deal, waiting)

    def view(self, state: HatState, seat: int | None) -> HatView:
        rules = state.settings.puzzle(len(state.hats)).rules
        situation = None if seat is None else rules.situation(seat, state.hats, state.answers)
        answers = tuple(
            answer if rules.hears or answerer == seat else None
            for answerer, answer in enumerate(state.answers)
        )
        return HatView(state.settings, rules.seats, seat, situation, answers, state.past)

    def moves(self, view: HatView) -> list[str]:
        return [ANSWERS[answer] for answer in view.puzzle.rules.answers]

    def bot_move(self, view: HatView, draws: Draws) -> str:
        assert view.situation is not None
        return ANSWERS[view.puzzle.plan(view.puzzle.rules, view.situation)]

    def after(self, state: HatState, seat: int, move: str, seed: str) -> HatState:
        answer = next(answer for answer, word in ANSWERS.items() if word == move)
        answers = (*state.answers[:seat], answer, *state.answers[seat + 1 :])
        if None in answers:
            return replace(state, answers=answers)
        past = (*state.past, Played(state.hats, tuple(a for a in answers if a is not None)))
        if len(past) == state.settings.deals:
            return replace(state, answers=answers, past=past)
        return _dealt(state.settings, len(answers), past, seed)

    def outcomes(self, state: HatState) -> tuple[Outcome, ...]:
        """A team wins if its record is at least what the best plan averages."""
        puzzle = state.settings.puzzle(len(state.hats))
        won = record(puzzle, state.past) >= puzzle.best
        return (Outcome.WIN if won else Outcome.LOSS,) * len(state.hats)


def record(puzzle: HatPuzzle, past: Sequence[Played]) -> Fraction:
    """The team's share of the full score, over these deals."""
    points = sum(puzzle.rules.score.of(played.hats, played.answers) for played in past)
    return Fraction(points, puzzle.full_score * len(past))


def _dealt(settings: HatSettings, seats: int, past: tuple[Played, ...], seed: str) -> HatState:
    hats = settings.puzzle(seats).rules.deal(Draws(seed, f"deal {len(past) + 1}"))
    return HatState(settings, hats, (None,) * seats, past)


def fits_a_table(rules: Rules) -> bool:
    """Its answers fit in one menu, and its deals are few enough to keep at hand."""
    return len(rules.answers) <= 25 and len(rules.deck or ()) <= MOST_DEALS_REMEMBERED
