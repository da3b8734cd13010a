"""The one check that every puzzle passes, which turns its outline into rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, cached_property
from math import prod

import numpy as np
from numpy.typing import NDArray

from puzzles import haste
from puzzles.errors import PuzzleError
from puzzles.hats.model import dealing
from puzzles.hats.model.deck import Deck
from puzzles.hats.model.outline import (
    MOST_FORMULAS,
    MOST_HATS,
    OF_A_VALUE,
    Claim,
    Outline,
    Statement,
)
from puzzles.hats.model.rules import Rules, Score, Sight, in_a_line, in_a_ring, in_a_room
from puzzles.hats.text import formulas
from puzzles.hats.text.faults import fault
from puzzles.hats.text.reading import outline_of
from puzzles.language import _, ngettext

Values = NDArray[np.integer | np.bool_]

MOST_QUICK_WORK, MOST_QUICK_CHARACTERS = 2**18, 300


@dataclass(frozen=True)
class Puzzle:
    """A puzzle has been checked. Its deals are listed only once its rules are wanted."""

    outline: Outline

    @cached_property
    def rules(self) -> Rules:
        if is_slow(self.outline):
            haste.require_time()
        return _rules_of(self.outline)

    @cached_property
    def spoken_of(self) -> dict[Statement, Values]:
        """Each statement with a formula has that formula's value on each deal."""
        return _spoken_of(self.outline, self.rules)


def read(text: str) -> Puzzle:
    return validated(outline_of(text))


def read_for_a_team(text: str) -> Puzzle:
    puzzle = read(text)
    if puzzle.outline.is_for_logicians:
        raise PuzzleError(_("That is a puzzle for logicians, so it has no plan."))
    return puzzle


def validated(outline: Outline) -> Puzzle:
    puzzle = Puzzle(outline)
    puzzle.spoken_of  # noqa: B018 (working out that and the rules is the check)
    return puzzle


def is_slow(outline: Outline) -> bool:
    """Tells whether working out its rules may take more than a few hundredths of a second."""
    texts = {each.text for each in (*outline.givens, *(what for __, what in outline.told))}
    texts |= {said.about for said in outline.statements if said.has_formula}
    is_uneven = outline.dealer in ("bag", "odds") or outline.wears
    is_listed = texts or is_uneven or outline.is_for_logicians
    work = prod(map(len, outline.odds_by_seat)) * (1 + len(texts)) if is_listed else 0
    return work > MOST_QUICK_WORK or sum(map(len, texts)) > MOST_QUICK_CHARACTERS


def _rules_of(outline: Outline) -> Rules:
    if outline.goal is None and not outline.is_for_logicians:
        raise fault(
            None, "win", _("The puzzle needs a line that says how the team wins or scores.")
        )
    _require_sound_hats(outline)
    _require_few_formulas(outline)
    if not outline.may_repeat and (
        outline.may_pass
        or not outline.in_turn
        or len(outline.hats) < outline.seats
        or outline.levels
    ):
        raise fault(
            outline.lines.get("repeat"),
            "repeat",
            _(
                "Answers can be barred from repeating only if they come in turn, with no pass, and "
                "there are enough different hats."
            ),
        )
    score = Score()
    if outline.goal:
        with _blaming(outline.goal.line, "win" if outline.is_win else "score"):
            score = formulas.score_for(outline.goal.text, outline)
    return replace(bare_rules(outline), score=score, deck=deck_of(outline))


def bare_rules(outline: Outline) -> Rules:
    """Returns who sees, hears and may say what, without the deals and score, which are slow."""
    is_plain = outline.hats == tuple(range(len(outline.hats)))
    return Rules(
        len(outline.hats),
        sight_of(outline),
        Score(levels=outline.levels),
        outline.in_turn,
        outline.may_pass,
        outline.may_repeat,
        values=() if is_plain else outline.hats,
        numbered=outline.numbered,
        names=outline.names,
    )


def sight_of(outline: Outline) -> Sight:
    shapes = {"room": in_a_room, "line": in_a_line, "ring": in_a_ring}
    usual = (
        shapes[outline.shape](outline.seats) if outline.shape in shapes else ((),) * outline.seats
    )
    own = dict(outline.sights)
    return tuple(
        tuple(other for other in own.get(seat, seen) if other != seat)
        for seat, seen in enumerate(usual)
    )


def deck_of(outline: Outline) -> Deck | None:
    """Returns None where each hat is dealt fairly and by itself, and so no list is needed."""
    is_listed = outline.cycles or outline.givens or outline.told or outline.is_for_logicians
    if outline.dealer == "hats" and not (is_listed or outline.wears):
        return None
    key = "cycle" if outline.cycles else "wears" if outline.wears else outline.dealer
    with _blaming(outline.lines.get(key), key):
        deck = dealing.every_deal(outline)
    for given in outline.givens:
        with _blaming(given.line, "given"):
            holds = formulas.holds(given.text, outline, deck)
            if not holds.any():
                raise PuzzleError(_("No possible deal fits this."))
        # Indexing by `holds` would scatter each seat's row, and slow all that reads it.
        deck = Deck(deck.hats.compress(holds, axis=1), deck.weights[holds])
    values, told = {}, dict[int, list[NDArray[np.int32]]]()
    for seat, what in sorted(outline.told, key=lambda pair: pair[0]):
        if what.text not in values:
            with _blaming(what.line, "told"):
                values[what.text] = formulas.told(what.text, outline, deck)
        told.setdefault(seat, []).append(values[what.text])
    return Deck(deck.hats, deck.weights, told)


def _spoken_of(outline: Outline, rules: Rules) -> dict[Statement, Values]:
    worked_out, found = cache(lambda work, text: work(text, outline, rules.deck)), {}
    for said in outline.statements:
        with _blaming(said.line, "learn" if said.claim is Claim.NEWS else "says"):
            if said.claim is Claim.MY_HAT and said.about not in outline.by_word:
                raise PuzzleError(_("No hat in this puzzle is `{colour}`.", colour=said.about))
            if said.has_formula:
                work = formulas.told if said.claim in OF_A_VALUE else formulas.holds
                found[said] = worked_out(work, said.about)
    return found


def _require_few_formulas(outline: Outline) -> None:
    """What is told or spoken of counts once, however often it comes."""
    repeatable = [(what.text, what.line, "told") for __, what in outline.told]
    repeatable += [
        (said.about, said.line, "says") for said in outline.statements if said.has_formula
    ]
    first = {text: (line, key) for text, line, key in reversed(repeatable)}
    lines = sorted([*((given.line, "given") for given in outline.givens), *first.values()])
    if len(lines) > MOST_FORMULAS:
        reason = _("A puzzle can have up to {most} formulas.", most=MOST_FORMULAS)
        raise fault(*lines[MOST_FORMULAS], reason)


def _require_sound_hats(outline: Outline) -> None:
    reason, seats = None, outline.seats
    if not 2 <= len(outline.hats) <= MOST_HATS:
        reason = _("A puzzle needs 2 to {most:,} different hats.", most=MOST_HATS)
    elif outline.dealer == "bag" and sum(outline.amounts) < seats:
        reason = ngettext(
            "The bag has {hats} hats, which is too few for {n} seat.",
            "The bag has {hats} hats, which is too few for {n} seats.",
            seats,
            hats=sum(outline.amounts),
        )
    elif any(len(deal) != seats for deal in outline.deals):
        reason = ngettext(
            "Each deal needs {n} hat.", "Each deal needs {n} hats, one for each seat.", seats
        )
    if reason:
        raise fault(outline.lines.get(outline.dealer), outline.dealer, reason)


@contextmanager
def _blaming(line: int | None, key: str) -> Iterator[None]:
    try:
        yield
    except PuzzleError as error:
        raise fault(line, key, error.shown) from None
