"""Counts the parts of a plan's strict form, in which its wording and language have left no trace.

Each name, digit, sign and choice is a part. A phrase that comes again counts as one, so that a
sentence, which cannot use `let`, is no larger than the formula that says the same.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile

from puzzles.hats.formulas.syntax import Line, Node, branches, tokens

_SAME = {"is": "==", "mod": "%", "/": "//"}
_UNCOUNTED = ("contents", "comparison", "sum", "product")
"""These only group their branches, and any sign of theirs is one of those."""


def size_of(lines: Sequence[Line], seats: int) -> int:
    phrases: dict[tuple[object, ...], int] = {}

    def measured(node: Node) -> tuple[int, int]:
        """Returns a number that is the same for the same phrase, and the parts that it adds."""
        inner = [measured(branch) for branch in branches(node)]
        words = " ".join(tokens(node)).replace("is not", "!=")
        if _is_pass(node):
            return -1, 1
        key = (node.data, _SAME.get(words, words), *(number for number, __ in inner))
        is_new, number = key not in phrases, phrases.setdefault(key, len(phrases))
        if node.data == "number":
            # A long number could otherwise hold a whole table.
            return number, len(words)
        if node.data == "contents" or is_new:
            return number, (node.data not in _UNCOUNTED) + sum(parts for __, parts in inner)
        return number, 1

    size = 0
    for line in _without_last_passes(lines):
        is_for_some, row = (
            0 < len({*line.seats}) < seats,
            tokens(line.pattern) if line.pattern else [],
        )
        size += is_for_some + len(row) + measured(line.body)[1]
    return max(1, size)


def _without_last_passes(lines: Sequence[Line]) -> Sequence[Line]:
    """A seat passes where no line fits, whether or not the plan ends by saying so."""

    def left_open(node: Node) -> Node:
        if node.data != "conditional" or len(ways := branches(node)) < 3:
            return node
        return Node(node.data, [*ways[:2], *([] if _is_pass(ways[2]) else [left_open(ways[2])])])

    said = [*dropwhile(lambda line: _is_pass(line.body), reversed(lines))]
    return [*reversed(said[1:]), *(replace(last, body=left_open(last.body)) for last in said[:1])]


def _is_pass(node: Node) -> bool:
    if node.data == "negative":
        return tokens(branches(node)[0]) == ["1"]
    return node.data == "name" and tokens(node) == ["pass"]
