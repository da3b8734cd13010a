"""A puzzle's own formulas: its givens, what a seat is told, and its score."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from puzzles.errors import PuzzleError
from puzzles.expressions import syntax
from puzzles.expressions.checks import WHOLE_TESTS, check_names
from puzzles.expressions.columns import BATCH, Runner
from puzzles.expressions.compiling import SeatCompiler, Value
from puzzles.expressions.graph import Graph, TooLongError
from puzzles.expressions.lists import Element
from puzzles.expressions.syntax import Node, branches, tokens
from puzzles.hats.colours import COLOURS
from puzzles.hats.deck import Deck
from puzzles.hats.rules import Formula, Rules, Score, counts_of
from puzzles.language import N_, _, listed
from puzzles.puzzle.outline import Outline

LARGEST_SCORE = 10_000
MOST_STEPS = 20_000
MOST_WORK = 10**8
"""Steps times deals, for one formula."""

_ONLY_FOR_PLANS = {"me", "seen", "heard", "others", "said", "pass"}
_TOO_LONG = N_("That formula is too much work. Try fewer loops, or fewer deals.")


def on_deals(text: str, outline: Outline, deck: Deck) -> NDArray[np.int32]:
    """Its value on each deal."""
    with _explaining():
        graph, everyone = Graph(outline.seats, outline.hats), tuple(range(outline.seats))
        graph.budget = MOST_STEPS
        node = _parsed(text, ["hats", "hat"], banned=_ONLY_FOR_PLANS)
        _require_worn(node, outline)
        _require_about_hats(node)
        rules = Rules(len(outline.hats), (everyone,) * outline.seats, Score(), values=outline.hats)
        scope: dict[str, Value] = {"hats": [Element(seat, graph.true) for seat in everyone]}
        runner = Runner(graph, [SeatCompiler(graph, rules, 0, []).number(node, scope)])
        if len(runner) * len(deck) > MOST_WORK:
            raise TooLongError
    batches = (deck.hats[:, first : first + BATCH] for first in range(0, len(deck), BATCH))
    return np.concatenate(
        [runner.run([*hats], hats.shape[1])[0] for hats in batches], dtype=np.int32
    )


def score_for(text: str, outline: Outline) -> Score:
    """The usual kinds of score are recognised however they are written."""
    seats, formula = outline.seats, Formula(text, outline.is_win, ())
    counts = counts_of(seats, may_pass=outline.may_pass)
    with _explaining():
        graph = Graph(2, [0, seats])
        graph.budget = MOST_STEPS
        step = score_step(graph, formula, seats, 0, 1)
    [scores] = Runner(graph, [step]).run([*np.array(counts).T], len(counts))
    if np.abs(scores, dtype=np.int64).max() > LARGEST_SCORE:
        raise PuzzleError(_("A score can be from -{most:,} to {most:,}.", most=LARGEST_SCORE))
    by_count = dict(zip(counts, scores.tolist(), strict=True))
    if len({*by_count.values()}) == 1:
        raise PuzzleError(_("That comes out the same whatever the team says."))
    for usual in _usual_scores(by_count, outline):
        if all(usual.for_count(*count) == score for count, score in by_count.items()):
            return usual
    table = tuple(
        tuple(by_count.get((right, wrong), 0) for wrong in range(seats - right + 1))
        for right in range(seats + 1)
    )
    return Score(levels=outline.levels, formula=Formula(text, outline.is_win, table))


def score_step(graph: Graph, formula: Formula, seats: int, right: int, wrong: int) -> int:
    node = _parsed(formula.text, ["right", "wrong", "n"], banned={*syntax.NAMES} - {"n"})
    compiler = SeatCompiler(graph, Rules(2, ((),) * seats, Score()), 0, [])
    value = compiler.number(node, {"right": right, "wrong": wrong})
    return graph.truth(value) if formula.is_win else value


def _usual_scores(by_count: Mapping[tuple[int, int], int], outline: Outline) -> list[Score]:
    if not outline.is_win:
        return [Score(levels=outline.levels)]
    fewest = min(right for (right, __), score in by_count.items() if score)
    return [Score(fewest, none_wrong, outline.levels) for none_wrong in (False, True) if fewest]


def _parsed(text: str, names: Sequence[str], banned: set[str]) -> Node:
    node = syntax.parse_formula(text)
    for word in _names_in(node):
        if word in banned:
            known = listed([f"`{name}`" for name in names])
            raise PuzzleError(
                _(
                    "`{word}` means nothing on this line, which knows {names}.",
                    word=word,
                    names=known,
                )
            )
    check_names(node, {*names})
    for joined in node.find_pred(lambda part: part.data in ("either", "both")):
        kinds = {test.data for test in branches(joined)}
        if {"comparison", "index"} <= kinds:
            raise PuzzleError(_(WHOLE_TESTS))
    return node


def _require_about_hats(node: Node) -> None:
    """A colour is only a number, so `white >= 1` would hold on every deal."""
    names = [_names_in(test) for test in node.find_data("comparison") if not _reads_hats(test)]
    if not _reads_hats(node) or any(each and {*each} <= {*COLOURS} for each in names):
        raise PuzzleError(
            _("That is the same on every deal. `count(hats, white)` counts the white hats.")
        )


def _reads_hats(node: Node) -> bool:
    calls = {str(tokens(call)[0]) for call in node.find_data("call")}
    return "seats" in calls or not {"hat", "hats"}.isdisjoint(_names_in(node))


def _require_worn(node: Node, outline: Outline) -> None:
    for word in _names_in(node):
        if word in COLOURS and (outline.numbered or COLOURS.index(word) not in outline.hats):
            raise PuzzleError(_("No hat in this puzzle is `{colour}`.", colour=word))


def _names_in(node: Node) -> list[str]:
    return [str(tokens(name)[0]) for name in node.find_data("name")]


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except TooLongError:
        raise PuzzleError(_(_TOO_LONG)) from None
