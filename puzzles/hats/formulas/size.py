"""Counts the parts of a plan's strict form, in which its wording and language have left no trace.

Each name, number, sign and choice is a part. A phrase that comes again counts as one, so that a
sentence, which cannot use `let`, is no larger than the formula that says the same.
"""

from collections.abc import Sequence

from puzzles.hats.formulas.syntax import Line, Node, branches, tokens

DIGITS_IN_A_PART = 3
"""A long number could otherwise hold a whole table."""
_SAME = {"is": "==", "mod": "%", "/": "//"}
_UNCOUNTED = ("contents", "comparison", "sum", "product")
"""These only group their branches, and any sign of theirs is one of those."""


def size_of(lines: Sequence[Line], seats: int) -> int:
    phrases: dict[tuple[object, ...], int] = {}

    def measured(node: Node) -> tuple[int, int]:
        """Returns a number that is the same for the same phrase, and the parts that it adds."""
        inner = [measured(branch) for branch in branches(node)]
        words = " ".join(tokens(node)).replace("is not", "!=")
        if (node.data, words) == ("name", "pass") or _is_minus_one(node):
            return -1, 1
        key = (node.data, _SAME.get(words, words), *(number for number, __ in inner))
        is_new, number = key not in phrases, phrases.setdefault(key, len(phrases))
        if node.data == "number":
            return number, -(len(words) // -DIGITS_IN_A_PART)
        if node.data == "contents" or is_new:
            return number, (node.data not in _UNCOUNTED) + sum(parts for __, parts in inner)
        return number, 1

    sizes, last = [], 0
    for line in lines:
        last, parts = measured(line.body)
        is_for_some = 0 < len({*line.seats}) < seats
        sizes.append(parts + is_for_some + (len(tokens(line.pattern)) if line.pattern else 0))
    # A seat passes where no line fits, whether or not the plan ends by saying so.
    return max(1, sum(sizes) - (last == -1 and sizes[-1] == 1))


def _is_minus_one(node: Node) -> bool:
    return node.data == "negative" and tokens(branches(node)[0]) == ["1"]
