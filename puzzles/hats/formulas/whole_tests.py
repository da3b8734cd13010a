"""Asks about `or` and `and` where they join values as English does, and not tests.

In `hat[2] or hat[3] is red`, the first hat would count as true unless it was black.
"""

from collections.abc import Collection, Iterable, Iterator

from puzzles.hats.formulas.syntax import Line, Node, branches, error_at, tokens
from puzzles.hats.model.colours import COLOURS
from puzzles.language import _

_JOINED = ("either", "both")
_SIMPLE = ("number", "name", "index")


def require_whole_tests(lines: Iterable[Line]) -> None:
    named_tests: set[str] = set()
    for line in lines:
        for node in line.body.iter_subtrees():
            for part in _in_doubt(node):
                if part.data != "name" or tokens(part)[0] not in named_tests:
                    raise error_at(
                        part,
                        _(
                            "each side of `or` or `and` needs a whole test, like "
                            "`hat[1] is red or hat[2] is red`."
                        ),
                    )
        if line.defines and line.body.data in (*_JOINED, "comparison", "negated"):
            named_tests.add(line.defines)


def _in_doubt(node: Node) -> Iterator[Node]:
    """Finds the values that are taken as tests, but may be meant to share a comparison."""
    if node.data in _JOINED:
        parts = [*_operands(node)]
        sides = [side for part in parts if part.data == "comparison" for side in branches(part)]
        yield from (part for part in parts if _could_share(part, sides))
    # In `hat[2] is (red or blue)` or `me in [2 or 3]`, a value is wanted and not a truth.
    for part in branches(node) if node.data in ("comparison", "contents", "index") else ():
        if part.data in _JOINED and all(each.data in _SIMPLE for each in branches(part)):
            yield from branches(part)


def _operands(node: Node) -> Iterator[Node]:
    """Brackets show that a comparison is meant to stand alone, so such a one is left out."""
    for part in branches(node):
        is_bracketed = part.meta.container_start_pos < part.meta.start_pos  # type: ignore[attr-defined]
        if part.data in _SIMPLE or not is_bracketed:
            yield from _operands(part) if part.data in (*_JOINED, "negated") else [part]


def _could_share(part: Node, sides: Collection[Node]) -> bool:
    if part.data == "number" or (part.data == "name" and tokens(part)[0] in COLOURS):
        return True
    return any(part.data in (*_SIMPLE, side.data) for side in sides)
