"""A puzzle's own formulas: its givens, what a seat is told or speaks of, and its score."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from puzzles.errors import PuzzleError
from puzzles.hats.formulas import strict, syntax
from puzzles.hats.formulas.checks import check_names
from puzzles.hats.formulas.columns import BATCH, Runner
from puzzles.hats.formulas.compiling import Value
from puzzles.hats.formulas.exact import NOT_WHOLE, ExactCompiler, ExactGraph
from puzzles.hats.formulas.graph import Graph, Op, TooLongError
from puzzles.hats.formulas.lists import Element
from puzzles.hats.formulas.reading import BY_SIGN, parse_formula
from puzzles.hats.formulas.syntax import Line, Node, branches, tokens
from puzzles.hats.formulas.tidying import as_meant
from puzzles.hats.formulas.whole_tests import require_whole_tests
from puzzles.hats.model.colours import COLOURS
from puzzles.hats.model.deck import Deck
from puzzles.hats.model.outline import Expression, Outline
from puzzles.hats.model.rules import Formula, Rules, Score, counts_of
from puzzles.language import N_, _, listed
from puzzles.typed import quoted, which_of

LARGEST_SCORE = 10_000
MOST_STEPS = 20_000
MOST_WORK = 10**8
"""This limits steps times deals for one formula."""

_ONLY_FOR_PLANS = {"me", "seen", "heard", "others", "said", "pass"}
_WORDS = {*syntax.NAMES, *syntax.KEYWORDS, *syntax.OPERATORS, *syntax.FUNCTIONS}
_WORDS |= {"hats", "right", "wrong"}
_PLAIN = re.compile(r"[a-z0-9(\[](?:[][a-z0-9_ (),+*%<>=!-]|\.\.(?!\.))*")
_TOO_LONG = N_("That formula is too much work. Try fewer loops, or fewer deals.")


def is_plain(formula: str) -> bool:
    """A plain formula is strict as it stands, and so has meant the same in every version."""
    return not _words_beyond(formula, _WORDS) and _PLAIN.fullmatch(formula) is not None


def require_no_prose(typed: str, outline: Outline) -> None:
    """The parser would take a word of English for a slip, and guess at a keyword."""
    known = {*_WORDS, *BY_SIGN, *outline.by_word} - {"seat", "let"}
    if prose := _words_beyond(as_meant(typed), known):
        hat = outline.word(outline.hats[-1])
        examples = [f"hat[1] is {hat}", f"count(hats, {hat}) >= 1"]
        examples += ["sum(hats) > 3"] * outline.numbered
        raise PuzzleError(
            _(
                "I can't follow {word} here. Write a fact as a formula, like {examples}.",
                word=quoted(prose[0]),
                examples=listed([f"`{example}`" for example in examples], "or"),
            )
        )


def _words_beyond(formula: str, known: Collection[str]) -> list[str]:
    own = re.findall(r"\bfor (\w+)", formula)
    words = re.findall(r"[^\W\d]\w*", formula)
    return [word for word in words if word not in known and word not in own]


def read(typed: str, line: int, outline: Outline) -> Expression:
    """A plain formula keeps its author's spacing, since records go by a puzzle's text."""
    outside_lists = re.sub(r"\[[^][]*\]", "", typed)
    if (found := re.search("[0-9]+,[0-9]+", outside_lists)) and ", " in outside_lists:
        raise which_of(found[0], found[0].replace(",", "."), found[0].replace(",", ", "))
    if found := re.search(r"\b([0-9.]+)%(?![0-9(a-z])", typed):
        raise which_of(found[0], f"{found[1]} / 100", f"{found[1]} % …")
    hats = [name.lower() for name in outline.names]
    node = parse_formula(typed, hats)
    require_whole_tests([Line((), node)])
    return Expression(typed if is_plain(typed) else strict.formula(node), line)


def is_a_test(formula: str) -> bool:
    """A test reads as true or false, and any other formula as a number."""
    return _is_a_test(strict.formula_of(formula))


def _is_a_test(node: Node) -> bool:
    kind, parts = tokens(node)[0] if node.data == "call" else node.data, branches(node)
    if kind in ("min", "max", "contents", "listing", "conditional", "loop", "either", "both"):
        results = parts[1:] if kind == "conditional" else parts[:1] if kind == "loop" else parts
        return all(map(_is_a_test, results))
    return kind in ("comparison", "negated", "prime")


def holds(text: str, outline: Outline, deck: Deck) -> NDArray[np.bool_]:
    return np.not_equal(_on_deals(text, outline, deck)[0], 0)


def told(text: str, outline: Outline, deck: Deck) -> NDArray[np.int32]:
    values, denominator = _on_deals(text, outline, deck)
    if denominator > 1 and (values % denominator).any():
        raise PuzzleError(_(NOT_WHOLE))
    return np.floor_divide(values, denominator) if denominator > 1 else values


def _on_deals(text: str, outline: Outline, deck: Deck) -> tuple[NDArray[np.int32], int]:
    """Returns a formula's numerator on each deal, and its denominator."""
    with _explaining():
        graph, everyone = ExactGraph(outline.seats, outline.hats), tuple(range(outline.seats))
        graph.budget = MOST_STEPS
        by_name = {} if outline.numbered else outline.by_word
        node = _parsed(text, ["hats", "hat"], _ONLY_FOR_PLANS, by_name)
        _require_worn(node, by_name)
        _require_about_hats(node, by_name, outline.word(outline.hats[-1]))
        rules = Rules(len(outline.hats), (everyone,) * outline.seats, Score(), values=outline.hats)
        scope: dict[str, Value] = {name: graph.constant(hat) for name, hat in by_name.items()}
        scope["hats"] = [Element(seat, graph.true) for seat in everyone]
        step, denominator = graph.parts(ExactCompiler(graph, rules, 0, []).number(node, scope))
        runner = Runner(graph, [step])
        if len(runner) * len(deck) > MOST_WORK:
            raise TooLongError
    batches = (deck.hats[:, first : first + BATCH] for first in range(0, len(deck), BATCH))
    values = [runner.run([*hats], hats.shape[1])[0] for hats in batches]
    return np.concatenate(values, dtype=np.int32), denominator


def score_for(text: str, outline: Outline) -> Score:
    """The usual kinds of score are recognised however they are written."""
    seats = outline.seats
    counts = counts_of(seats, may_pass=outline.may_pass)
    graph, step, denominator = _goal(Formula(text, outline.is_win, ()), seats)
    [scores] = Runner(graph, [step]).run([*np.array(counts).T], len(counts))
    largest = np.abs(scores, dtype=np.int64).max()
    if largest > LARGEST_SCORE * denominator:
        raise PuzzleError(_("A score can be from -{most:,} to {most:,}.", most=LARGEST_SCORE))
    if largest > LARGEST_SCORE:
        raise PuzzleError(_("Those fractions are too fine for me to count. Use simpler ones."))
    by_count = dict(zip(counts, scores.tolist(), strict=True))
    if len({*by_count.values()}) == 1:
        raise PuzzleError(_("That comes out the same whatever the team says."))
    for usual in _usual_scores(by_count, outline):
        if all(usual.for_count(*count) * denominator == score for count, score in by_count.items()):
            return usual
    table = tuple(
        tuple(by_count.get((right, wrong), 0) for wrong in range(seats - right + 1))
        for right in range(seats + 1)
    )
    return Score(levels=outline.levels, formula=Formula(text, outline.is_win, table, denominator))


def score_step(graph: Graph, formula: Formula, seats: int, right: int, wrong: int) -> int:
    """Copies the formula into a plan's graph. Like its table, it gives the numerator."""
    own, last, __ = _goal(formula, seats)
    copies = {0: right, 1: wrong}
    for number in own.needed_for([last]):
        step = own.steps[number]
        if step.op is Op.CONSTANT:
            copies[number] = graph.constant(step.low)
        elif step.inputs:
            copies[number] = graph.do(step.op, *(copies[used] for used in step.inputs))
    return copies[last]


def _goal(formula: Formula, seats: int) -> tuple[Graph, int, int]:
    """Returns a graph over the numbers right and wrong, its numerator's step and denominator."""
    with _explaining():
        graph = ExactGraph(2, (0, seats))
        graph.budget = MOST_STEPS
        node = _parsed(formula.text, ["right", "wrong", "n"], banned={*syntax.NAMES} - {"n"})
        compiler = ExactCompiler(graph, Rules(2, ((),) * seats, Score()), 0, [])
        value = compiler.number(node, {"right": 0, "wrong": 1})
        return graph, *graph.parts(graph.truth(value) if formula.is_win else value)


def _usual_scores(by_count: Mapping[tuple[int, int], int], outline: Outline) -> list[Score]:
    if not outline.is_win:
        return [Score(levels=outline.levels)]
    fewest = min(right for (right, __), score in by_count.items() if score)
    return [Score(fewest, none_wrong, outline.levels) for none_wrong in (False, True) if fewest]


def _parsed(text: str, names: Sequence[str], banned: set[str], hats: Collection[str] = ()) -> Node:
    node = strict.formula_of(text)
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
    check_names(node, {*names, *hats})
    return node


def _require_about_hats(node: Node, hats: Collection[str], example: str) -> None:
    """A colour is only a number, so `white >= 1` would hold on every deal."""
    names = [_names_in(test) for test in node.find_data("comparison") if not _reads_hats(test)]
    if not _reads_hats(node) or any(each and {*each} <= {*hats} for each in names):
        raise PuzzleError(
            _(
                "That is the same on every deal. `count(hats, {hat})` counts the hats that are "
                "`{hat}`.",
                hat=example,
            )
        )


def _reads_hats(node: Node) -> bool:
    calls = {str(tokens(call)[0]) for call in node.find_data("call")}
    return "seats" in calls or not {"hat", "hats"}.isdisjoint(_names_in(node))


def _require_worn(node: Node, hats: Collection[str]) -> None:
    for word in _names_in(node):
        if word in COLOURS and word not in hats:
            raise PuzzleError(_("No hat in this puzzle is `{colour}`.", colour=word))


def _names_in(node: Node) -> list[str]:
    return [str(tokens(name)[0]) for name in node.find_data("name")]


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except TooLongError:
        raise PuzzleError(_(_TOO_LONG)) from None
