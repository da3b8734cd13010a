"""A clue may be any test in the formula language, where a colour stands for its count."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from puzzles.errors import PuzzleError
from puzzles.hats.formulas import strict, syntax
from puzzles.hats.formulas.checks import check_names
from puzzles.hats.formulas.columns import Runner
from puzzles.hats.formulas.exact import ExactCompiler, ExactGraph
from puzzles.hats.formulas.graph import Op, TooLongError
from puzzles.hats.formulas.reading import parse_formula
from puzzles.hats.formulas.syntax import Line
from puzzles.hats.formulas.whole_tests import require_whole_tests
from puzzles.hats.model.rules import Rules, Score
from puzzles.hats.text.formulas import is_a_test
from puzzles.language import _
from puzzles.typed import quoted

MOST_STEPS = 400
_WORDS = {*syntax.KEYWORDS, *syntax.OPERATORS, *syntax.FUNCTIONS, "n"} - {"seat", "seats", "let"}


@dataclass(frozen=True)
class Given:
    """Like any clue it is about those who are still there, and `n` is how many they are."""

    formula: str
    _runner: Runner = field(compare=False, repr=False)

    def holds(self, counts: Sequence[Any]) -> Any:
        """`counts` has a number for each colour, or an array of numbers."""
        cells = np.broadcast_arrays(*counts)
        [truth] = self._runner.run([each.ravel() for each in cells], cells[0].size)
        return truth.reshape(cells[0].shape) != 0

    def written(self, names: Sequence[str]) -> str:
        return self.formula


def read_given(typed: str, names: Sequence[str], most: int, colour: Callable[[str], int]) -> Given:
    """`most` is the highest count. `colour` finds a word's place in `names`, or refuses it."""
    known = _WORDS | {*re.findall(r"\bfor (\w+)", typed)}
    text = re.sub(r"[^\W\d]\w*", lambda w: w[0] if w[0] in known else names[colour(w[0])], typed)
    try:
        node = parse_formula(text, names)
        require_whole_tests([Line((), node)])
        check_names(node, {*names})
        formula, graph = strict.formula(node), ExactGraph(len(names), (0, most))
        graph.budget, counts = 10 * MOST_STEPS, range(len(names))
        scope = dict(zip(names, counts, strict=True), n=graph.fold(Op.ADD, graph.false, counts))
        compiler = ExactCompiler(graph, Rules(2, ((),) * len(names), Score()), 0, [])
        runner = Runner(graph, [compiler.test(node, scope)])
        if len(runner) > MOST_STEPS:
            raise TooLongError
    except TooLongError:
        raise PuzzleError(_("{text} is too much work for a clue.", text=quoted(typed))) from None
    except PuzzleError as error:
        raise PuzzleError(
            _("I can't use {text}: {fault}", text=quoted(typed), fault=error.shown)
        ) from None
    if not is_a_test(formula):
        raise PuzzleError(
            _(
                "{text} is a number, but a clue is true or false, like `given: blue % 3 == 0`.",
                text=quoted(typed),
            )
        )
    return Given(formula, runner)
