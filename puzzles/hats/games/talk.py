"""A `talk:` puzzle, played live. Each seat names its hat, or says that it doesn't know.

Whatever they choose, the table hears what logicians would say: one slip would otherwise make every
later deduction false. Choices stay secret to the end, since each says what its maker sees.
`start` works out all that will be said, so that no later step has to read the puzzle.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

import numpy as np

from puzzles.chance import Draws
from puzzles.errors import PuzzleError
from puzzles.game import Game, Outcome, Seating, Sides, Turn
from puzzles.hats.catalogue import fresh_talks
from puzzles.hats.catalogue.fresh_talks import FEWEST_SEATS
from puzzles.hats.knowledge import talking
from puzzles.hats.knowledge.knowing import Knowledge
from puzzles.hats.model import dealing
from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.outline import Outline
from puzzles.hats.model.rules import Deal, Sight
from puzzles.hats.text import stored
from puzzles.hats.text.validating import Puzzle
from puzzles.language import _

UNSURE = "unsure"
MOST_SEATS, MOST_ROUNDS, MOST_DEALS = 10, 12, 20_000
MOST_IN_A_RANGE, MOST_LISTED, MOST_FORMULAS, LONGEST_FORMULA = 20, 12, 6, 80


@dataclass(frozen=True)
class TalkSettings:
    seats: int | None = None
    text: str | None = None
    """This puzzle replaces a fresh one. It has no title or story, which are a person's words."""

    def __post_init__(self) -> None:
        if self.seats is not None and not FEWEST_SEATS <= self.seats <= fresh_talks.MOST_SEATS:
            raise PuzzleError(
                _(
                    "`mode: {mode}` seats {fewest} to {most}.",
                    mode="logic",
                    fewest=FEWEST_SEATS,
                    most=fresh_talks.MOST_SEATS,
                )
            )

    @property
    def outline(self) -> Outline | None:
        return stored.outline_of(self.text) if self.text else None


@dataclass(frozen=True)
class Said:
    """A logician would take a seat's turn like this. Turns that come at once share a moment."""

    moment: int
    round: int
    seat: int
    hat: int | None


@dataclass(frozen=True)
class TalkState:
    text: str
    words: tuple[tuple[int, str], ...]
    """Each hat has a move that names it."""
    sees: Sight
    hats: Deal
    told: tuple[tuple[int, ...], ...]
    script: tuple[Said, ...]
    chosen: tuple[str | None, ...]
    """This holds the move that was made at each turn of the script."""


@dataclass(frozen=True)
class TalkView:
    text: str
    words: tuple[tuple[int, str], ...]
    seat: int | None
    round: int
    hats: tuple[int | None, ...]
    """The seat is shown the hats that it sees, and those that have been named."""
    told: tuple[int, ...]
    heard: tuple[Said, ...]
    chosen: tuple[str | None, ...]
    """This holds the move at each turn that has been heard: until the end, only the seat's own."""
    outcomes: tuple[Outcome, ...] | None

    def slip(self, seat: int) -> int | None:
        """At this turn, the seat is first known not to have done as a logician would."""
        return _slip(self.words, self.heard, self.chosen, seat)


class Talk(Game[TalkSettings, TalkState, TalkView]):
    name = "logic"
    settings_type = TalkSettings
    state_type = TalkState
    sides = Sides.NONE

    def seating(self, settings: TalkSettings) -> Seating:
        if seats := settings.outline.seats if settings.outline else settings.seats:
            return Seating.exactly(seats)
        return Seating(range(FEWEST_SEATS, fresh_talks.MOST_SEATS + 1), alone=3)

    def seat_order(self, settings: TalkSettings, is_bot: Sequence[bool], draws: Draws) -> list[int]:
        order = draws.shuffled(range(len(is_bot)))
        # In a fresh setting, the later seats have the most to work out.
        return order if settings.text else sorted(order, key=lambda place: not is_bot[place])

    def start(self, settings: TalkSettings, is_bot: Sequence[bool], seed: str) -> TalkState:
        text = settings.text or fresh_talks.draw(len(is_bot), Draws(seed, "setting"))
        puzzle = stored.read(text)
        if not fits_a_table(puzzle):
            raise PuzzleError(_("That puzzle can't be played at a table."))
        return dealt(text, Knowledge(puzzle.rules).deck.draw(Draws(seed, "hats")))

    def turn(self, state: TalkState) -> Turn | None:
        pairs = zip(state.script, state.chosen, strict=True)
        to_come = [said for said, move in pairs if move is None]
        if not to_come:
            return None
        now = to_come[0].moment
        return Turn(now, tuple(said.seat for said in to_come if said.moment == now))

    def view(self, state: TalkState, seat: int | None) -> TalkView:
        turn, told = self.turn(state), () if seat is None else state.told[seat]
        heard = tuple(said for said in state.script if turn is None or said.moment < turn.round)
        number = state.script[len(heard) if turn else -1].round
        shown = {said.seat for said in heard if said.hat is not None}
        shown |= set(() if seat is None else state.sees[seat])
        hats = tuple(hat if n in shown or not turn else None for n, hat in enumerate(state.hats))
        chosen = tuple(
            move if said.seat == seat or not turn else None
            for said, move in zip(heard, state.chosen, strict=False)
        )
        ends = None if turn else self.outcomes(state)
        return TalkView(state.text, state.words, seat, number, hats, told, heard, chosen, ends)

    def moves(self, view: TalkView) -> list[str]:
        return [UNSURE, *dict(view.words).values()]

    def bot_move(self, view: TalkView, draws: Draws) -> str:
        assert view.seat is not None
        knowledge = Knowledge(stored.read(view.text).rules)
        deck, left = knowledge.deck, knowledge.every_deal
        for heard in hearing(knowledge, view.heard):
            left = heard.after
        for other in knowledge.rules.sees[view.seat]:
            left = left[deck.hats[other, left] == view.hats[other]]
        for column, value in zip(deck.told.get(view.seat, ()), view.told, strict=True):
            left = left[column[left] == value]
        hats = np.unique(deck.hats[view.seat, left]).tolist()
        return dict(view.words)[hats[0]] if len(hats) == 1 else UNSURE

    def after(self, state: TalkState, seat: int, move: str, seed: str) -> TalkState:
        chosen = list(state.chosen)
        turns = (n for n, said in enumerate(state.script) if said.seat == seat)
        chosen[next(n for n in turns if chosen[n] is None)] = move
        return replace(state, chosen=tuple(chosen))

    def outcomes(self, state: TalkState) -> tuple[Outcome, ...]:
        """Every turn must be the logician's, so no guess or wait pays."""
        slips = (_slip(state.words, state.script, state.chosen, n) for n in range(len(state.hats)))
        return tuple(Outcome.WIN if slip is None else Outcome.LOSS for slip in slips)


def fits_a_table(puzzle: Puzzle) -> bool:
    """Tells whether it is quick to read, and a board has room for all that players must know."""
    outline = puzzle.outline
    formulas = [*outline.givens, *(what for __, what in outline.told)]
    hats = outline.hats
    is_range = outline.dealer == "hats" and hats[-1] - hats[0] == len(hats) - 1
    if not (
        outline.talks
        and FEWEST_SEATS <= outline.seats <= MOST_SEATS
        and len(hats) <= (MOST_IN_A_RANGE if is_range else MOST_LISTED)
        and len(formulas) + len(outline.wearers) <= MOST_FORMULAS
        and all(len(formula.text) <= LONGEST_FORMULA for formula in formulas)
    ):
        return False
    deals = len(dealing.every_deal(outline))
    if outline.dealer == "deals" or outline.cycles:
        return deals <= MOST_LISTED and outline.seats <= 4
    return deals <= MOST_DEALS


def dealt(text: str, hats: Deal) -> TalkState:
    """A seat that has named its hat has nothing to add, and is not asked again."""
    puzzle = stored.read(text)
    outline, knowledge = puzzle.outline, Knowledge(puzzle.rules)
    place = knowledge.deck.place_of(hats)
    assert place is not None
    moments = talking.moments(knowledge, place, in_turn=outline.in_turn)
    script, named, last = list[Said](), set[int](), 1
    for number, moment in enumerate(takewhile(lambda each: each.round <= MOST_ROUNDS, moments)):
        knowing = moment.knowing(place)
        speakers = {seat: knows for seat, knows in knowing.items() if seat not in named}
        for seat, knows in speakers.items():
            script.append(Said(number, moment.round, seat, hats[seat] if knows else None))
        named |= {seat for seat, knows in speakers.items() if knows}
        # Anyone could foresee a round that brings no news, so leaving it out tells nothing.
        if any(speakers.values()) or len(moment.after) < len(moment.before):
            last = moment.round
    script = [said for said in script if said.round <= last]
    words = tuple((hat, outline.word(hat)) for hat in outline.hats)
    told = tuple(knowledge.deck.told_on(hats, seat) for seat in range(outline.seats))
    sees = puzzle.rules.sees
    return TalkState(text, words, sees, hats, told, tuple(script), (None,) * len(script))


@dataclass(frozen=True)
class Heard:
    """One turn narrows the deals that a listener who sees no hat thinks possible."""

    before: Numbers
    """These are the deals as the speaker had them, without what was said at the same moment."""
    knowing: Numbers
    """The speaker would have known on these deals."""
    after: Numbers


def hearing(knowledge: Knowledge, turns: Sequence[Said]) -> Iterator[Heard]:
    before = after = knowledge.every_deal
    moment = None
    for said in turns:
        if said.moment != moment:
            before, moment = after, said.moment
        would_say = talking.says(knowledge, said.seat, before)
        fits = would_say == (talking.DONT_KNOW if said.hat is None else said.hat)
        after = np.intersect1d(after, before[fits], assume_unique=True)
        yield Heard(before, before[would_say != talking.DONT_KNOW], after)


def _slip(
    words: Sequence[tuple[int, str]], turns: Sequence[Said], moves: Sequence[str | None], seat: int
) -> int | None:
    for number, (said, move) in enumerate(zip(turns, moves, strict=True)):
        right = UNSURE if said.hat is None else dict(words)[said.hat]
        if said.seat == seat and move not in (None, right):
            return number
    return None
