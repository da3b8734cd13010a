"""The one spelling in which plans and formulas are stored, and from which they are run again.

It has no sentences, letters, notes or other liberties, and a plan has its hats as numbers. The
reader of typed text can therefore change without moving the meaning of anything that is stored.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from lark import UnexpectedInput

from puzzles.errors import PuzzleError
from puzzles.hats.formulas.syntax import Line, Node, branches, line_of, tokens
from puzzles.language import N_, _

LONGEST = 250_000
"""A record may hold anything, and no stored plan is so long."""
DAMAGED = N_("What I saved of that plan or puzzle is damaged.")

_LOOSEST_FIRST = (
    "conditional", "either", "both", "negated", "comparison", "span", "sum", "product", "negative",
    "power",
)  # fmt: skip
_IN_A_PLAN = {"/": "//"}


def plan(lines: Iterable[Line]) -> str:
    return "\n".join(map(_line, lines))


def lines_of(text: str) -> list[Line]:
    with suppress(UnexpectedInput):
        if len(text) <= LONGEST:
            return [line_of(line) for line in text.splitlines()]
    raise PuzzleError(_(DAMAGED))


def formula_of(text: str) -> Node:
    [line] = lines_of(text)
    return line.body


def formula(node: Node, respelt: Mapping[str, str] = {}, within: int = 0) -> str:
    """Writes brackets only where a formula binds more loosely than the one that it is `within`."""
    kind = str(node.data)
    level = _LOOSEST_FIRST.index(kind) if kind in _LOOSEST_FIRST else len(_LOOSEST_FIRST)
    words = [respelt.get(word, word) for word in tokens(node)]
    parts = [
        formula(part, respelt, 0 if _is_enclosed(kind, place) else level + 1)
        for place, part in enumerate(branches(node))
    ]
    match kind:
        case "conditional":
            text = " ".join(map("{} {}".format, ("if", "then", "else"), parts))
        case "loop":
            text = " ".join([parts[0], f"for {words[0]} in", " where ".join(parts[1:])])
        case "call":
            text = f"{words[0]}({''.join(parts)})"
        case "listing":
            text = f"[{''.join(parts)}]"
        case "index":
            text = f"{parts[0]}[{parts[1]}]"
        case "negated" | "negative":
            text = ("not " if kind == "negated" else "-") + parts[0]
        case _:
            joints = {"either": " or ", "both": " and ", "span": "..", "power": " ** "}
            text = (joints | {"contents": ", "}).get(kind, " ").join(parts or words)
    return f"({text})" if level < min(within, len(_LOOSEST_FIRST)) else text


def _is_enclosed(kind: str, place: int) -> bool:
    return kind == "contents" or (kind, place) in (("index", 1), ("loop", 0))


def _line(line: Line) -> str:
    seats = f"seats {', '.join(line.seats)}: " if line.seats else ""
    body = formula(line.body, _IN_A_PLAN)
    if line.defines:
        return f"{seats}let {line.defines} = {body}"
    if line.pattern:
        row = tokens(line.pattern)
        return seats + " ".join([*row, "->", body])
    return seats + body
