"""A plan as it was typed, parsed into lines. Errors say where, and what was expected."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from puzzles.errors import PuzzleError
from puzzles.expressions import sentences
from puzzles.expressions.rule import Rule
from puzzles.expressions.tidying import LONGEST_PLAN, as_meant, typed_column
from puzzles.hats.colours import COLOURS, EMOJI, LETTERS
from puzzles.hats.rules import Rules
from puzzles.language import N_, _, listed
from puzzles.typed import quoted

Node = Tree[Token]

DEEPEST = 100

KEYWORDS = ("if", "then", "else", "let", "seat", "otherwise", "for", "where", "and", "not", "mod")
LISTS = ("seen", "heard", "others", "colours")
FUNCTIONS = ("sum", "xor", "min", "max", "count", "seats", "number", "inversions")
NAMES = (*COLOURS, "pass", "me", "n", "k", "hat", "said", *LISTS)

_LIKELY_SLIPS = {
    r"\b(?:hat|said) +[0-9]": N_("A seat's number goes in square brackets, like `hat[2]`."),
    r"\bseat +[0-9]+ +[a-z]": N_("A line for one seat goes like `seat 1: hat[2]`."),
    r"\bif\b[^:]*\S\s*->\s*[0-9]+\s+then\b": N_("For “at least”, write `>=`."),
    r"\bif\b.*->": N_("After `if`, write `then` and not an arrow."),
    r"\bxor\s+[^\s(]": N_("`xor` goes like `xor(a, b)`."),
    r"->[^\n]*\n\s*else\b": N_("After rows, write `otherwise` and not `else`."),
    r"\bfor\b.*\bif\b": N_("In a loop, write `where` and not `if`."),
}
_BY_LETTER = {letter.lower(): colour for letter, colour in zip(LETTERS, COLOURS, strict=True)}
_CONTINUES = re.compile(r"\s*(then|else|and|or)\b")
_IS_ENGLISH = re.compile(
    r"\b(?:sees?|hears?|says?|every(?:one|body)|same as|opposite of|wears|passes|guess(?:es)?)\b"
)
_SIGNS = {"THEN": "then", "COLON": ":", "RPAR": ")", "RSQB": "]"}


class PlanError(PuzzleError):
    """A fault at a place in the tidied plan."""

    def __init__(self, line: int, column: int, fault: str) -> None:
        super().__init__(fault)
        self._line, self._column = line, column

    def placed_in(self, typed: str) -> PuzzleError:
        column = typed_column(typed, self._line, self._column)
        return PuzzleError(
            _(
                "Line {line}, column {column}: {fault}",
                line=self._line,
                column=column,
                fault=self.shown,
            )
        )


def error_at(place: Node | Token, fault: str) -> PlanError:
    where = place if isinstance(place, Token) else place.meta
    return PlanError(where.line or 1, where.column or 1, fault)


def advised(fault: str, advice: str) -> str:
    """Joined through the catalogue, so that the error keeps its English too."""
    return _("{fault} {advice}", fault=fault, advice=advice) if advice else fault


def did_you_mean(word: str, known: Iterable[str]) -> str:
    others = [other for other in known if other != word]
    # Every short word is a letter away from some other, so those get no guess.
    near = get_close_matches(word[:30], others, n=1, cutoff=0.7) if len(word) > 2 else []
    return _("Did you mean `{word}`?", word=near[0]) if near else ""


@dataclass(frozen=True)
class Line:
    seats: tuple[Token, ...]
    """The seats that it is for. With none, it is for all."""
    body: Node
    pattern: Node | None = None
    defines: Token | None = None
    rule: Rule | None = None
    """If it was written as a sentence."""


def parse(text: str, longest: int = LONGEST_PLAN, rules: Rules | None = None) -> list[Line]:
    """What a sentence means depends on the puzzle, so without one there are only formulas."""
    meant = as_meant(text, longest)
    # A letter is a colour, unless the plan makes it a name of its own.
    own = set(re.findall(r"\b(?:let|for)\s+(\w+)", meant))
    lines: list[Line] = []
    for first, line in _whole_lines(meant):
        for row in _rows(line):
            lines += (
                _either_kind(first, row, own, rules, lines)
                if rules
                else [_parse_line(first, row, own)]
            )
    if not lines:
        raise PuzzleError(_("The plan is empty. The shortest one is a colour, such as `black`."))
    return lines


def parse_formula(text: str) -> Node:
    """One expression by itself, as in a puzzle's text."""
    lines = parse(text) if text.strip() else []
    if len(lines) != 1 or lines[0].seats or lines[0].pattern or lines[0].defines or "->" in text:
        raise PuzzleError(_("I expected one formula here."))
    return lines[0].body


def _either_kind(
    first: int, text: str, own_names: set[str], rules: Rules, earlier: list[Line]
) -> list[Line]:
    """A formula comes first, so that no sentence changes what a lawful formula means."""
    formula: Line | PuzzleError
    try:
        formula = _parse_line(first, text, own_names)
        if not _has_english(formula, own_names):
            return [formula]
    except PuzzleError as error:
        formula = error
    column = len(text) - len(text.lstrip()) + 1
    named = {int(seat) for line in earlier for seat in line.seats if len(seat) < 9}
    try:
        found = sentences.read(text, rules, named)
    except PuzzleError as error:
        if not isinstance(error, sentences.NoSentenceError) or _IS_ENGLISH.search(text):
            raise PlanError(first, column, error.shown) from None
        if isinstance(formula, PuzzleError):
            raise formula from None
        return [formula]
    return [_as_line(rule, rules, first, column) for rule in found]


def _has_english(line: Line, own_names: set[str]) -> bool:
    """As in `if told is odd then black`, which has a formula's shape but not its words."""
    if line.pattern and {"if", "when"} & {*tokens(line.pattern)}:
        return True
    names = {str(tokens(name)[0]) for name in line.body.find_data("name")}
    return not line.pattern and bool(names - own_names - {*NAMES, "told"})


def _as_line(rule: Rule, rules: Rules, first: int, column: int) -> Line:
    """Its formula was never typed, so any fault in it is placed at the start of the sentence."""
    line = _parse_line(first, rule.code(rules), set())
    for node in line.body.iter_subtrees():
        node.meta.column = column
        for token in tokens(node):
            token.column = column
    return replace(line, rule=rule)


def _whole_lines(text: str) -> list[tuple[int, str]]:
    """Each with its first line's number. A line goes on inside brackets, or at `else` and such."""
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
                raise _too_deep(number)
    return whole


def _rows(line: str) -> list[str]:
    """Rows may share a line, with `;` between them. Each keeps its column."""
    if "->" not in line or "\n" in line.rstrip():
        return [line]
    return [" " * row.start() + row[0] for row in re.finditer("[^;]+", line) if row[0].strip()]


@cache
def _parser() -> Lark:
    by_emoji = dict(zip(EMOJI, COLOURS, strict=True))
    return Lark.open_from_package(
        __package__,
        "grammar.lark",
        parser="lalr",
        start=["line", "row"],
        propagate_positions=True,
        lexer_callbacks={"NAME": lambda name: name.update(value=by_emoji.get(name, name))},
    )


def _parse_line(first: int, text: str, own_names: set[str]) -> Line:
    text = "\n" * (first - 1) + text.rstrip().removesuffix(";")
    try:
        tree = _parser().parse(text, start="row" if "->" in text else "line")
    except UnexpectedCharacters as error:
        advice = _("Use `**` for a power, or `xor(a, b)`.") if error.char == "^" else ""
        fault = advised(_("{sign} means nothing here.", sign=quoted(error.char)), advice)
        raise PlanError(error.line, error.column, fault) from None
    except UnexpectedToken as error:
        raise _unexpected(error, text) from None
    _require_shallow(tree, first)
    _spell_out_colours(tree, own_names)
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


def _spell_out_colours(tree: Node, own_names: set[str]) -> None:
    """`W` is white, and in a row `WW` is two whites."""
    for node in tree.iter_subtrees():
        if node.data == "pattern":
            words = [word for word in tokens(node) if word != "and"]
            node.children = [hat for word in words for hat in _unpacked(word)]
        elif node.data == "name" and (word := tokens(node)[0]) not in own_names:
            node.children = [word.update(value=_BY_LETTER.get(word, word))]


def _unpacked(word: Token) -> list[Token]:
    letters = re.findall("bu|.", word)
    if not all(letter in _BY_LETTER for letter in letters):
        return [word]
    return [word.update(value=_BY_LETTER[letter]) for letter in letters]


def tokens(node: Node) -> list[Token]:
    return [child for child in node.children if isinstance(child, Token)]


def branches(node: Node) -> list[Node]:
    return [child for child in node.children if isinstance(child, Tree)]


def _unexpected(error: UnexpectedToken, text: str) -> PuzzleError:
    slips = (
        advice for slip, advice in _LIKELY_SLIPS.items() if re.search(slip, text[-400:], re.DOTALL)
    )
    if advice := next(slips, None):
        return error_at(error.token, advised(_("I can't follow this."), _(advice)))
    token, accepted = error.token, error.accepts or error.expected
    if token in COLOURS and text[: token.start_pos].rstrip().endswith(COLOURS + EMOJI):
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


def _require_shallow(tree: Node, line: int) -> None:
    level, depth = [tree], 0
    while level := [branch for node in level for branch in branches(node)]:
        depth += 1
        if depth > DEEPEST:
            raise _too_deep(line)


def _too_deep(line: int) -> PuzzleError:
    return PuzzleError(_("Line {line} is nested more than {most} deep.", line=line, most=DEEPEST))
