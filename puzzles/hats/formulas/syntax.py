"""The formula language as trees. Only reading.py knows how people spell it."""

from dataclasses import dataclass, field
from functools import cache

from lark import Lark, Token, Tree

from puzzles.errors import PuzzleError
from puzzles.hats.model.colours import COLOURS
from puzzles.language import _

Node = Tree[Token]

DEEPEST = 100

KEYWORDS = ("if", "then", "else", "let", "seat", "otherwise", "for", "where", "and", "not", "mod")
OPERATORS = ("is", "in", "or")
LISTS = ("seen", "heard", "others", "colours")
OF_A_NUMBER = ("abs", "prime")
FUNCTIONS = ("sum", "xor", "min", "max", "count", "seats", "number", "inversions", *OF_A_NUMBER)
NAMES = (*COLOURS, "pass", "me", "n", "k", "hat", "said", *LISTS)


class PlanError(PuzzleError):
    """The fault is at a place in the tidied plan."""

    def __init__(self, line: int, column: int, fault: str) -> None:
        super().__init__(fault)
        self.line, self.column = line, column


def error_at(place: Node | Token, fault: str) -> PlanError:
    where = place if isinstance(place, Token) else place.meta
    return PlanError(where.line or 1, where.column or 1, fault)


@dataclass(frozen=True)
class Line:
    seats: tuple[Token, ...]
    """A line that names no seats is for all."""
    body: Node
    pattern: Node | None = None
    defines: Token | None = None
    is_otherwise: bool = field(default=False, compare=False)
    """It was typed as a fallback, which changes nothing in what it does."""


def line_of(text: str, first: int = 1) -> Line:
    """`first` is the line's number in the plan. Text that is no line raises lark's own errors."""
    tree = _parser().parse("\n" * (first - 1) + text, start="row" if "->" in text else "line")
    _require_shallow(tree, first)
    seats, *pattern, body = tree.children
    assert isinstance(body, Tree)
    numbers = tuple(tokens(seats)) if isinstance(seats, Tree) else ()
    if body.data == "let":
        return Line(numbers, branches(body)[0], defines=tokens(body)[0])
    return Line(
        numbers,
        body,
        next((p for p in pattern if isinstance(p, Tree) and p.data == "pattern"), None),
    )


@cache
def _parser() -> Lark:
    return Lark.open_from_package(
        __package__, "grammar.lark", parser="lalr", start=["line", "row"], propagate_positions=True
    )


def tokens(node: Node) -> list[Token]:
    return [child for child in node.children if isinstance(child, Token)]


def word_in(node: Node, *terminals: str) -> Token | None:
    return next((word for word in tokens(node) if word.type in terminals), None)


def start_of(node: Node) -> Token:
    return next(node.scan_values(bool))


def branches(node: Node) -> list[Node]:
    return [child for child in node.children if isinstance(child, Tree)]


def _require_shallow(tree: Node, line: int) -> None:
    level, depth = [tree], 0
    while level := [branch for node in level for branch in branches(node)]:
        depth += 1
        if depth > DEEPEST:
            raise too_deep(line)


def too_deep(line: int) -> PuzzleError:
    return PuzzleError(_("Line {line} is nested more than {most} deep.", line=line, most=DEEPEST))
