"""Dice, read as people type them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from string import ascii_uppercase

from lark import Lark, Token

from puzzles.colour_words import JOINING
from puzzles.dice.grouping import Mark, Reading, Stretch, likeliest, may_have_decimals
from puzzles.dice.sets import EXAMPLE, MOST_DICE, MOST_FACES, SETS, Die, checked_faces
from puzzles.errors import PuzzleError
from puzzles.language import _
from puzzles.typed import in_digits, quoted, tidy, which_of, without_emphasis, without_list_marks

LONGEST_TEXT = 2000
LONGEST_NAME = 12

_SET_NAME = re.compile(
    r"(?:the )?([a-z]+?)(?:'?s)?(?: square)?(?: (?:non|in)-?transitive)?(?: dice| die)?(?: set)?"
)
_QUOTED_DIE = re.compile(
    r"""(?<!\w)["'`*\u2018\u201c]+([-+]?\d+[ ,;/|][-+\d ,;/|]*\d)["'`*\u2019\u201d]+(?!\w)"""
)
_TABLE_HEAD = re.compile(
    r"^(?:\| *(?:die|dice|name) *\|[^-]*?)?\|(?: *:?-{2,}:? *\|)+", re.IGNORECASE
)
_TABLE_RULE = re.compile(r"\|(?: *:?-{2,}:? *\|)+")
_HEADING = re.compile(
    r"^(?:(?:[0-9]+ |the |my (?!.*your))?dice(?::| are\b:?)|compare|does|odds (?:of|for)) ",
    re.IGNORECASE,
)
_AFTER_NAME = re.compile(r"\s*(?:[:=]|-+|\s(?:shows?|has|have|is|with)\b.*)$", re.IGNORECASE)
_JOINT = re.compile(rf"([0-9)\]],? +)({'|'.join(JOINING)})(?= +[^\s:=])")
_UP_TO = re.compile(
    r"(?<=[0-9]) +((?i:bis|hasta|at[eé]|till|until|through|thru)|al?) +(?=-?[0-9]+\b(?! +-?[0-9]))"
)
_SIDED = re.compile(r"\b([0-9]+)[- ]sided(?: dic?e)?", re.IGNORECASE)
_NAMED_AFTER = re.compile(r"(?<![\w-])(-?[0-9][-0-9, ]{0,200})\(([^\W\d_]+)\)")
_MARKS = {
    "\n": (Mark.LINE, Mark.LINE),
    "&": (Mark.AND, Mark.AND),
    ".": (Mark.STOP, Mark.STOP),
    "|": (Mark.TIGHT_BAR, Mark.BAR),
    ";": (Mark.TIGHT_SEMICOLON, Mark.SEMICOLON),
    "/": (Mark.TIGHT_SLASH, Mark.SLASH),
    "-": (Mark.DASH, Mark.DASH),
    ",": (Mark.TIGHT_COMMA, Mark.COMMA),
}
"""Each alone, and with a space beside it."""


def read_dice(text: str) -> tuple[Die, ...]:
    """Two or more dice, from a set's name or from their faces."""
    plain = _plain(text)
    if not re.search("[0-9]", plain):
        return _famous(plain)
    if aside := re.search(r"(?<=[0-9]) *\( *-?[0-9]+ *\)", plain):
        raise PuzzleError(
            _(
                "I can't tell if {typed} is a face or a note. {example}",
                typed=quoted(aside[0]),
                example=_(EXAMPLE),
            )
        )
    tokens = [token for token in _parser().parse(plain).children if isinstance(token, Token)]
    stretches = _stretches(tokens)
    found, *others = likeliest(stretches, is_fenced=_is_fenced(tokens, stretches))
    if others:
        _require_few(others[0])
        raise which_of(text, _written(found), _written(others[0]))
    if may_have_decimals(stretches):
        raise PuzzleError(
            _(
                "Is {typed} one number or two? Faces must be whole numbers, so if it is two, put a "
                "space between them. {example}",
                typed=quoted(re.findall("[0-9]+,[-+]?[0-9]+", plain)[0]),
                example=_(EXAMPLE),
            )
        )
    if len(found) == 1:
        solid = [token for token in tokens if token.type != "SPACE"]
        if solid[0].type == "WORD" and solid[1].type in ("MARK", "AND"):
            _require_faces(Stretch(solid[0]))
        raise PuzzleError(
            _("That is only one die. Put `/` between dice. {example}", example=_(EXAMPLE))
        )
    _require_few(found)
    _require_no_stray_face(plain, found)
    given = [name.upper() for name, __ in found if name]
    if any(name and len(name) > LONGEST_NAME for name, __ in found):
        raise PuzzleError(
            _(
                "A die's name can have at most {longest_name} characters, like `Red:`.",
                longest_name=LONGEST_NAME,
            )
        )
    if len(set(given)) < len(given):
        raise PuzzleError(_("Two dice have the same name. For example: `A: 1 4 4 / B: 3 3 3`."))
    spare = (letter for letter in ascii_uppercase if letter not in given)
    return tuple(Die(name or next(spare), checked_faces(faces)) for name, faces in found)


@cache
def _parser() -> Lark:
    return Lark.open_from_package(__package__, "grammar.lark", parser="lalr", lexer="basic")


def _plain(typed: str) -> str:
    text = tidy(typed, LONGEST_TEXT, _(EXAMPLE))
    if len(_QUOTED_DIE.findall(typed)) > 1:
        # Quotes round each list of faces hold a die, as brackets do.
        text = tidy(_QUOTED_DIE.sub(r"[\1]", typed), LONGEST_TEXT, _(EXAMPLE))
    text = re.sub("(?<=[a-z] )#(?=[0-9]+:)", "", text.replace("、", ","))
    text = without_list_marks(_HEADING.sub("", text))
    text = _TABLE_RULE.sub("\n", _TABLE_HEAD.sub("", text))
    text = _joined_in_english(without_emphasis(text).rstrip(".,?!"))
    text = text if re.search("[0-9]", text) else in_digits(text)
    text = _wholly(_NAMED_AFTER, r"\2: \1", _wholly(_SIDED, r"d\1", text))
    return re.sub(r"\b(?:minus|negative) +(?=[0-9])", "-", text, flags=re.IGNORECASE)


def _wholly(style: re.Pattern[str], meant: str, text: str) -> str:
    """Respelt only if every die is in this style. `2 4 9 (3-sided)` is not two dice."""
    return text if re.search("[0-9]", style.sub("", text)) else style.sub(meant, text)


def _joined_in_english(text: str) -> str:
    """In `x 1 2 y 3 4`, where small letters name the dice, `y` is not Spanish."""
    has_letters = re.match(r"\W*[a-z]\b", text)
    text = _UP_TO.sub(lambda found: found[0] if has_letters and found[1] == "a" else " to ", text)
    return _JOINT.sub(
        lambda found: (
            found[0] if has_letters and len(found[2]) == 1 else found[1] + JOINING[found[2]]
        ),
        text,
    )


def _famous(text: str) -> tuple[Die, ...]:
    named = _SET_NAME.fullmatch(" ".join(text.lower().replace("-sq", " sq").split()))
    if named is None or named[1] not in SETS:
        sets = ", ".join(f"`{name}`" for name in SETS)
        raise PuzzleError(
            _(
                "I don't know a set called {typed}. Try {sets}, or type faces: `2 2 4 4 9 9 / 1"
                " 1 6 6 8 8`.",
                typed=quoted(text or "?"),
                sets=sets,
            )
        )
    return SETS[named[1]]


def _is_fenced(tokens: Sequence[Token], stretches: Sequence[Stretch]) -> bool:
    """Beside `vs` or a stronger mark, a bare space may be too weak to part dice."""
    if any(token.type in ("LABEL", "WORD") or token in ("(", "[", "{") for token in tokens):
        return True
    kinds = [{*stretch.marks} for stretch in stretches]
    return any(
        {Mark.TIGHT_COMMA, Mark.SPACE} <= marks and (len(kinds) > 1 or len(marks) > 2)
        for marks in kinds
    )


def _stretches(tokens: Sequence[Token]) -> list[Stretch]:
    found = [Stretch()]
    # A double space is a slip of the thumb, unless nothing else could part the dice.
    only_spaces = all(token.type in ("FACE", "SPACE") for token in tokens)
    for gap, token in _with_gaps(tokens):
        last = found[-1]
        if "-" in gap and token.type == "FACE" and (gap.strip() != "-" or not last.faces):
            raise _loose_dash()
        if ".." in gap:
            raise PuzzleError(
                _("I can't fill in `...`. List every face. {example}", example=_(EXAMPLE))
            )
        if token.type in ("LABEL", "WORD"):
            _require_faces(last)
            found.append(Stretch(_name(token)))
        elif token.type == "WALL":
            if token[0].isalpha():
                _require_faces(last)
            found += [Stretch()] if last.faces else []
        elif token.type == "FACE":
            last.marks += [_mark(gap, only_spaces=only_spaces)] if last.faces else []
            last.faces.append(int(token))
        else:
            faces = _whole_die(token)
            whole = Stretch(None if last.faces else found.pop().name, faces)
            whole.marks = [Mark.SPACE] * (len(faces) - 1)
            found += [whole, Stretch()]
    _require_faces(found[-1])
    found = [stretch for stretch in found if stretch.faces]
    _require_clear_names([token for token in tokens if token.type == "WORD"], found)
    return found


def _require_clear_names(bare: Sequence[Token], stretches: Sequence[Stretch]) -> None:
    """Names need no colon if every die has one. In `die 2 4 9`, the 2 may be a face."""
    numbers = [int(word.split()[-1][:9]) for word in bare if word.split()[-1].isdecimal()]
    counts_up = not numbers or numbers == [*range(1, len(stretches) + 1)]
    if spelt := [word for word in bare if in_digits(word).split()[0].isdecimal()]:
        raise PuzzleError(
            _(
                "I can't tell if {typed} is a face, a count or a name. List every face in digits. "
                "{example}",
                typed=quoted(spelt[0]),
                example=_(EXAMPLE),
            )
        )
    if bare and not (counts_up and all(stretch.name for stretch in stretches)):
        raise PuzzleError(
            _(
                "{typed} isn't a face. A die's name needs a colon, like `Red:`.",
                typed=quoted(bare[0]),
            )
        )


def _with_gaps(tokens: Sequence[Token]) -> Iterator[tuple[str, Token]]:
    """Each name, wall, face and whole die, after the marks that come before it."""
    gap, before = "", None
    for token in tokens:
        if token.type in ("MARK", "SPACE", "AND"):
            gap += "&" if token.type == "AND" else token
            continue
        if token.type == "OTHER" or (token.type == "FACE" and re.fullmatch("0[0-9]{2}", token)):
            raise _not_a_face(token)
        kinds = {token.type, before.type if before else ""}
        if before and before.type == "WORD" and not gap and token.startswith("-"):
            raise which_of(before + token, f"{before}: {token[1:]}", f"{before}: {token}")
        is_mixed = "FACE" in kinds and kinds & {"STANDARD", "RANGE", "DASHED"}
        if is_mixed and not gap.strip(" ,"):
            whole = before if token.type == "FACE" else token
            raise PuzzleError(
                _(
                    "I can't tell if {typed} is a whole die or part of one. List every face, and "
                    "put `/` between dice. {example}",
                    typed=quoted(str(whole)),
                    example=_(EXAMPLE),
                )
            )
        yield gap, token
        gap, before = "", token


def _mark(gap: str, *, only_spaces: bool) -> Mark:
    for sign, (tight, spaced) in _MARKS.items():
        if sign in gap:
            return tight if gap == sign else spaced
    if not gap:
        raise PuzzleError(
            _("I can't do sums in dice. Put a space between faces. {example}", example=_(EXAMPLE))
        )
    return Mark.WIDE_SPACE if only_spaces and gap != " " else Mark.SPACE


def _whole_die(token: Token) -> list[int]:
    """From `d6`, `1..6` or `2-4-9`."""
    if token.type == "DASHED":
        faces = [int(face) for face in token.split("-")]
        if len(faces) == 2 and faces[0] + 1 < faces[1]:
            raise which_of(token, f"{faces[0]} to {faces[1]}", f"{faces[0]} {faces[1]}")
        return faces
    *start, last = map(int, re.findall(r"-?[0-9]+", token))
    return list(checked_faces(range(start[0] if start else 1, last + 1)))


def _not_a_face(token: str) -> PuzzleError:
    if token.endswith(":"):
        return PuzzleError(_("A die's name is made of the letters A to Z and digits, like `Red:`."))
    if re.fullmatch("[0-9]+d[0-9]+", token, re.IGNORECASE):
        return PuzzleError(
            _(
                "{typed} is more than one roll. Type one die, like `d6`, and set `rolls:`.",
                typed=quoted(token),
            )
        )
    return PuzzleError(
        _("{typed} isn't a whole number. {example}", typed=quoted(token), example=_(EXAMPLE))
    )


def _require_no_stray_face(plain: str, found: Reading) -> None:
    """A die of one face may be half of a fraction, or the result of a minus sign with a space."""
    alone = {str(faces[0]) for __, faces in found if len(faces) == 1}
    if alone and " - " in plain:
        raise _loose_dash()
    # In `3/1 2 6`, nothing but a tight slash parts the dice.
    has_other_marks = len(found) > len(re.findall(r"/(?=\S)", plain)) + 1
    for fraction in re.finditer("([0-9]+)/([0-9]+)", plain):
        if has_other_marks and alone & {*fraction.groups()}:
            raise _not_a_face(fraction[0])


def _loose_dash() -> PuzzleError:
    return PuzzleError(
        _("Is that `-` a minus sign? If so, write it like `-1`. If it parts two dice, use `/`.")
    )


def _require_few(reading: Reading) -> None:
    if len(reading) > MOST_DICE:
        raise PuzzleError(
            _(
                "Give at most {most_dice} dice of up to {most_faces} faces, with spaces between"
                " faces and `/` between dice. {example}",
                most_dice=MOST_DICE,
                most_faces=MOST_FACES,
                example=_(EXAMPLE),
            )
        )


def _require_faces(stretch: Stretch) -> None:
    if stretch.name is not None and not stretch.faces:
        raise PuzzleError(
            _(
                "{typed} has no faces. List them, or type `d6` for an ordinary die. {example}",
                typed=quoted(stretch.name),
                example=_(EXAMPLE),
            )
        )


def _name(token: Token) -> str:
    name = " ".join((_AFTER_NAME.sub("", token) if token.type == "LABEL" else token).split())
    if named := re.fullmatch(r"(?:the )?(?:dic?e ([a-z])|(\w+) dic?e)", name, re.IGNORECASE):
        name = named[1] or named[2]
    if name.lower() in ("rolls", "throws"):
        raise PuzzleError(
            _("`{option}:` is an option of its own. Type only the dice here.", option=name.lower())
        )
    return name


def _written(reading: Reading) -> str:
    dice = (f"{name}: " * bool(name) + " ".join(map(str, faces)) for name, faces in reading)
    return " / ".join(dice)
