"""Says what one seat knows, in full or in a single line."""

from collections import Counter
from collections.abc import Sequence

from bot.games.hats import colours, posed
from bot.games.hats.describing import key
from bot.screens import words
from puzzles.hats.model.colours import COLOURS, EMOJI
from puzzles.hats.model.rules import PASS, Deal, Rules, Situation
from puzzles.hats.plans.problem import as_cards
from puzzles.hats.text.validating import Puzzle
from puzzles.language import _

MOST_DEALS_SEARCHED, MOST_DEALS_LISTED = 1000, 16
MOST_IN_A_ROW, MOST_KINDS = 10, 4


def in_full(puzzle: Puzzle, at: Situation) -> str:
    rules = puzzle.rules
    cards = _fitting(rules, at) if puzzle.outline.dealer == "deals" else []
    return words.lines(
        posed.knowledge(rules, puzzle.outline, at),
        _(
            "-# The hats, from seat 1, could be {deals}. {key}",
            deals=as_cards(rules, cards),
            key=key(rules),
        )
        if cards
        else None,
    )


def in_brief(rules: Rules, at: Situation) -> str:
    seen = [_sign(rules, hat) for hat in at.seen.values()]
    heard = [
        str(said) if rules.score.levels and said != PASS else _sign(rules, said)
        for said in at.heard
    ]
    return words.dotted(
        _("Seat {seat}", seat=at.seat + 1),
        _("sees {hats}", hats=_row(seen)) if seen else None,
        _("hears {answers}", answers=_row(heard)) if heard else None,
        _("is told {values}", values=", ".join(map(str, at.told))) if at.told else None,
    )


def _sign(rules: Rules, hat: int) -> str:
    if hat == PASS:
        return "–"
    word = rules.word(hat)
    return EMOJI[COLOURS.index(word)] if word in COLOURS else colours.mark(rules, hat)


def _row(signs: Sequence[str]) -> str:
    if len(signs) <= MOST_IN_A_ROW:
        return " ".join(signs)
    counts = Counter(signs)
    if len(counts) > MOST_KINDS:
        return " ".join([*signs[:MOST_KINDS], "…"])
    return ", ".join(f"{count}×{sign}" for sign, count in sorted(counts.items()))


def _fitting(rules: Rules, at: Situation) -> list[Deal]:
    """Lists the deals that the seat can't rule out, if they are few enough."""
    if rules.deck is None or len(rules.deck) > MOST_DEALS_SEARCHED:
        return []
    fits = [deal for deal in rules.deck if rules.situation(at.seat, deal, at.heard) == at]
    return fits if len(fits) <= MOST_DEALS_LISTED else []
