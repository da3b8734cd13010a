"""Formulas as they were typed, parsed into lines. Errors say where, and what was expected."""

import re
from collections.abc import Collection

from lark import Token, UnexpectedCharacters, UnexpectedToken

from puzzles.errors import PuzzleError
from puzzles.hats.formulas import syntax
from puzzles.hats.formulas.checks import advised, did_you_mean
from puzzles.hats.formulas.syntax import (
    DEEPEST,
    FUNCTIONS,
    KEYWORDS,
    NAMES,
    Line,
    Node,
    PlanError,
    error_at,
    tokens,
    too_deep,
)
from puzzles.hats.formulas.tidying import LONGEST_PLAN, as_meant
from puzzles.hats.model.colours import COLOURS, EMOJI, LETTERS
from puzzles.language import N_, _, listed
from puzzles.typed import quoted

_LIKELY_SLIPS = {
    r"\b(?:hat|said) +[0-9]": N_("A seat's number goes in square brackets, like `hat[2]`."),
    r"\bseat +[0-9]+ +[a-z]": N_("A line for one seat goes like `seat 1: hat[2]`."),
    r"\bif\b[^:]*\S\s*->\s*[0-9]+\s+then\b": N_("For “at least”, write `>=`."),
    r"\bif\b.*->": N_("After `if`, write `then` and not an arrow."),
    r"\bxor\s+[^\s(]": N_("`xor` goes like `xor(a, b)`."),
    r"->[^\n]*\n\s*else\b": N_("After rows, write `otherwise` and not `else`."),
    r"\bfor\b.*\bif\b": N_("In a loop, write `where` and not `if`."),
}
BY_LETTER = {letter.lower(): colour for letter, colour in zip(LETTERS, COLOURS, strict=True)}
BY_SIGN = BY_LETTER | dict(zip(EMOJI, COLOURS, strict=True))
_CONTINUES = re.compile(r"\s*(then|else|and|or)\b")
_SIGNS = {"THEN": "then", "COLON": ":", "RPAR": ")", "RSQB": "]"}


def parse_formula(text: str, hats: Collection[str] = ()) -> Node:
    """Reads one expression by itself, as in a puzzle's text."""
    own, typed = lines_in(text, LONGEST_PLAN)
    lines = [parse_line(first, line, {*own, *hats}) for first, line in typed]
    if len(lines) != 1 or lines[0].seats or lines[0].pattern or lines[0].defines or "->" in text:
        raise PuzzleError(_("I expected one formula here."))
    return lines[0].body


def lines_in(text: str, longest: int) -> tuple[set[str], list[tuple[int, str]]]:
    """Returns the names that a text defines, and its tidied lines, each with its number."""
    meant = as_meant(text, longest)
    # A letter is a colour, unless the plan makes it a name of its own.
    own = set(re.findall(r"\b(?:let|for)\s+(\w+)", meant))
    return own, [(first, row) for first, line in _whole_lines(meant) for row in _rows(line)]


def _whole_lines(text: str) -> list[tuple[int, str]]:
    """Joins lines that go on inside brackets or at `else`, under the number of the first."""
    whole: list[tuple[int, str]] = []
    open_brackets = 0
    for number, line in enumerate(text.split("\n"), 1):
        if whole and (open_brackets > 0 or not line.strip() or _CONTINUES.match(line)):
            whole[-1] = whole[-1][0], f"{whole[-1][1]}\n{line}"
        elif line.strip():
            whole.append((number, line))
            open_brackets = 0
        for bracket in re.findall(r"[][()]", line):
            open_brackets += 1 if bracket in "([" else -1
            if open_brackets > DEEPEST:
                raise too_deep(number)
    return whole


def _rows(line: str) -> list[str]:
    """Rows may share a line, with `;` between them. Each keeps its column."""
    if "->" not in line or "\n" in line.rstrip():
        return [line]
    return [" " * row.start() + row[0] for row in re.finditer("[^;]+", line) if row[0].strip()]


def parse_line(first: int, text: str, own_names: set[str]) -> Line:
    text = text.rstrip().removesuffix(";")
    try:
        line = syntax.line_of(text, first)
    except UnexpectedCharacters as error:
        advice = _("Use `**` for a power, or `xor(a, b)`.") if error.char == "^" else ""
        fault = advised(_("{sign} means nothing here.", sign=quoted(error.char)), advice)
        raise PlanError(error.line, error.column, fault) from None
    except UnexpectedToken as error:
        raise _unexpected(error, "\n" * (first - 1) + text) from None
    _spell_out_colours(line, own_names)
    return line


def _spell_out_colours(line: Line, own_names: set[str]) -> None:
    """Reads `W` and ⚪ as white, and `WW` in a row as two whites."""
    if line.pattern:
        words = [word for word in tokens(line.pattern) if word != "and"]
        line.pattern.children = [
            hat for word in words for hat in ([word] if word in own_names else _unpacked(word))
        ]
    for node in line.body.find_data("name"):
        if (word := tokens(node)[0]) not in own_names:
            node.children = [word.update(value=BY_SIGN.get(word, word))]


def _unpacked(word: Token) -> list[Token]:
    letters = re.findall("bu|.", word)
    if not all(letter in BY_SIGN for letter in letters):
        return [word]
    return [word.update(value=BY_SIGN[letter]) for letter in letters]


def _unexpected(error: UnexpectedToken, text: str) -> PuzzleError:
    slips = (
        advice for slip, advice in _LIKELY_SLIPS.items() if re.search(slip, text[-400:], re.DOTALL)
    )
    if advice := next(slips, None):
        return error_at(error.token, advised(_("I can't follow this."), _(advice)))
    token, accepted = error.token, error.accepts or error.expected
    if token in COLOURS + EMOJI and text[: token.start_pos].rstrip().endswith(COLOURS + EMOJI):
        return error_at(
            token, _("a row of hats needs an arrow and an answer: `black white -> black`.")
        )
    if token.type == "$END":
        line = token.end_line or text.count("\n") + 1
        return PlanError(
            line, token.end_column or 1, advised(_("the line ends too soon."), _expected(accepted))
        )
    # A misspelt keyword is read as a name, so the fault may show only at the next word.
    words = re.findall(r"[a-z]+", text[: token.end_pos])[-2:]
    near = (
        did_you_mean(word, KEYWORDS)
        for word in reversed(words)
        if word not in NAMES + KEYWORDS + FUNCTIONS
    )
    advice = next(filter(None, near), "")
    signs = [sign for name, sign in _SIGNS.items() if name in accepted]
    is_needless = advice == did_you_mean(token, signs)
    fault = advised(_("{word} doesn't fit here.", word=quoted(token)), _expected(accepted))
    return error_at(token, advised(fault, "" if is_needless else advice))


def _expected(accepted: Collection[str]) -> str:
    if "NUMBER" in accepted and "LPAR" in accepted:
        return _("I expected a colour, a number or a name.")
    if signs := [f"`{sign}`" for name, sign in _SIGNS.items() if name in accepted]:
        return _("I expected {signs}.", signs=listed(signs, "or"))
    if "NAME" in accepted:
        return _("I expected a colour or a name.")
    if "NUMBER" in accepted:
        return _("I expected a number.")
    return _("I expected the end of the line.") if "$END" in accepted else ""
