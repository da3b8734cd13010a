"""Reads typed dice by grammar.lark.

One mark parts a die's faces. Where the whole text is one list, a second mark may part its dice, as
in `2,4,9 1,6,8`. Any other mixture of marks gets a question.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from string import ascii_uppercase

from lark import Lark, Token, Tree, UnexpectedInput

from puzzles.colour_words import JOINING
from puzzles.dice.sets import EXAMPLE, MOST_DICE, MOST_FACES, SETS, Die, checked_faces
from puzzles.errors import PuzzleError
from puzzles.language import _
from puzzles.typed import quoted, tidy, which_of, without_emphasis, without_list_marks

LONGEST_TEXT = 2000
LONGEST_NAME = 12

_SET_NAME = re.compile(
    r"(?:the )?([a-z]+?)(?:'?s)?(?: square)?(?: (?:non|in)-?transitive)?(?: dice| die)?(?: set)?"
)
_QUOTED_DIE = re.compile(
    r"""(?<!\w)["'`*\u2018\u201c]+([-+]?\d+[ ,;/|][-+\d ,;/|]*\d)["'`*\u2019\u201d]+(?!\w)"""
)
_HEADING = re.compile(
    r"^(?:(?:the |my (?!.*your))?dice:|\| ?(?:die|dice|name) ?\|[^-]*?\|(?: ?:?-{2,}:? ?\|)+)",
    re.IGNORECASE,
)
_JOINT = re.compile(rf"(?<=[0-9)\],] )(?:{'|'.join(JOINING)})(?= [^:=])", re.IGNORECASE)


@dataclass(frozen=True)
class _Listed:
    """Holds a list of faces, with the mark that was typed between each two."""

    faces: Sequence[int]
    marks: Sequence[str] = ()
    name: str = ""

    @property
    def is_one_die(self) -> bool:
        return _is_regular(self.marks)

    def parted(self) -> list["_Listed"]:
        """Returns the dice that it holds if its first mark parts faces, and the others dice."""
        if self.is_one_die:
            return [self]
        ends = [place for place, mark in enumerate(self.marks, 1) if mark != self.marks[0]]
        return [
            _Listed(self.faces[start:end], name="" if start else self.name)
            for start, end in zip([0, *ends], [*ends, None], strict=True)
        ]


def read_dice(text: str) -> tuple[Die, ...]:
    """Reads two or more dice, from a set's name or from their faces."""
    plain = _plain(text)
    if not re.search("[0-9]", plain):
        return _famous(plain)
    try:
        parts = _parser().parse(plain).children
    except UnexpectedInput as error:
        raise _unreadable(plain, error) from None
    found = [_listed(part) for part in parts if isinstance(part, Tree)]
    if not all(each.is_one_die for each in found):
        found = _parted(plain, found)
    _require_no_stray_face(
        found, [part.strip(" .").lower() for part in parts if isinstance(part, Token)]
    )
    return _checked(found)


@cache
def _parser() -> Lark:
    return Lark.open_from_package(__package__, "grammar.lark", parser="lalr")


def _plain(typed: str) -> str:
    text = tidy(typed, LONGEST_TEXT, _(EXAMPLE))
    if len(_QUOTED_DIE.findall(typed)) > 1:
        # Quotes round each list of faces hold a die, as brackets do.
        text = tidy(_QUOTED_DIE.sub(r"[\1]", typed), LONGEST_TEXT, _(EXAMPLE))
    text = _HEADING.sub("", re.sub(r"[^\S\n]+", " ", text)).strip()
    text = without_emphasis(without_list_marks(text)).rstrip(" .,;/|?!")
    # A table's first bar parts nothing.
    text = re.sub(r"^\| ?(?=[-+0-9])", "", text)
    return _JOINT.sub(lambda word: JOINING[word[0].lower()], text)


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


def _listed(tree: Tree[Token]) -> _Listed:
    match tree.data, tree.children:
        case "named", [Token() as name, Tree() as die]:
            return replace(_listed(die), name=_name(name))
        case "die", [Tree() as faces]:
            return _listed(faces)
        case "die", [Token() as whole]:
            return _Listed(_whole_die(whole))
    typed = [*map(str, tree.children)]
    return _Listed([*map(int, typed[::2])], [*map(_mark, typed[1::2])])


def _mark(typed: str) -> str:
    """A mark with a space on either side differs from one with none, as in `1,2, 3,4`."""
    return "and" if re.search("[a-z&]", typed.lower()) else typed.strip() + " " * (" " in typed)


def _whole_die(token: Token) -> Sequence[int]:
    """Returns the faces of `d6`, `1 to 6` or `2-4-9`."""
    if token.type == "DASHED":
        faces = [int(face) for face in token.split("-")]
        if len(faces) == 2 and faces[0] + 1 < faces[1]:
            raise which_of(token, f"{faces[0]} to {faces[1]}", f"{faces[0]} {faces[1]}")
        return faces
    *start, last = map(int, re.findall(r"-?[0-9]+", token))
    return checked_faces(range(start[0] if start else 1, last + 1))


def _name(typed: str) -> str:
    name = re.sub(r" (?:shows?|has)\b.*", "", typed, flags=re.IGNORECASE).strip(" |:=")
    if named := re.fullmatch(r"(?:the )?(?:dic?e ([a-z])|(\w+) dic?e)", name, re.IGNORECASE):
        name = named[1] or named[2]
    if name.lower() in ("rolls", "throws"):
        raise PuzzleError(
            _("`{option}:` is an option of its own. Type only the dice here.", option=name.lower())
        )
    return name


def _is_regular(marks: Sequence[str]) -> bool:
    """The marks of a list are all alike, except that the last may be `and`."""
    others = {*marks[:-1]} if "and" in marks[-1:] else {*marks}
    return len(others) <= 1 and "and" not in others


def _parted(text: str, found: Sequence[_Listed]) -> list[_Listed]:
    """Returns the dice of a text that mixes its marks, or asks what was meant."""
    parted = [die for each in found for die in each.parted()]
    mixed = [each for each in found if not each.is_one_die]
    are_whole = all(len(die.faces) > 1 for each in mixed for die in each.parted())
    if are_whole and all(each.marks[0] != "and" for each in mixed):
        if len(found) > 1:
            raise which_of(text, _written(found), _written(parted))
        marks = found[0].marks
        between = [mark for mark in marks if mark != marks[0]]
        if not found[0].name and (_is_regular(between) or {*between} == {"and"}):
            return parted
    if decimal := re.search(r"(?<![0-9])(?<![0-9],)[0-9]+,[0-9]+(?!,?[0-9])", text):
        raise PuzzleError(
            _(
                "Is {typed} one number or two? Faces must be whole numbers, so if it is two, put a "
                "space between them. {example}",
                typed=quoted(decimal[0]),
                example=_(EXAMPLE),
            )
        )
    raise _unclear()


def _require_no_stray_face(found: Sequence[_Listed], separators: Sequence[str]) -> None:
    """In `2 / 4 / 9 vs 1 6 8` and `1 to 3 and 5 vs d6`, a lone face may not be a die."""
    lone = [die for die in found if len(die.faces) == 1]
    if all(die.name for die in lone):
        return
    is_even = separators in (["/"] * (len(found) - 1), ["vs"] * (len(found) - 1))
    is_plain = all(mark in (" ", ",", ", ") for die in found for mark in die.marks)
    are_all_lone = len(lone) == len(found) and not any(die.name for die in found)
    if not (is_even and is_plain and (len(lone) == 1 or are_all_lone)):
        raise _unclear()


def _checked(found: Sequence[_Listed]) -> tuple[Die, ...]:
    if len(found) == 1:
        raise PuzzleError(
            _("That is only one die. Put `/` between dice. {example}", example=_(EXAMPLE))
        )
    if len(found) > MOST_DICE:
        raise PuzzleError(
            _(
                "Give at most {most_dice} dice of up to {most_faces} faces, with spaces between"
                " faces and `/` between dice. {example}",
                most_dice=MOST_DICE,
                most_faces=MOST_FACES,
                example=_(EXAMPLE),
            )
        )
    if any(len(die.name) > LONGEST_NAME for die in found):
        raise PuzzleError(
            _(
                "A die's name can have at most {longest_name} characters, like `Red:`.",
                longest_name=LONGEST_NAME,
            )
        )
    given = [die.name.upper() for die in found if die.name]
    if len(set(given)) < len(given):
        raise PuzzleError(_("Two dice have the same name. For example: `A: 1 4 4 / B: 3 3 3`."))
    spare = (letter for letter in ascii_uppercase if letter not in given)
    return tuple(Die(die.name or next(spare), checked_faces(die.faces)) for die in found)


def _unreadable(text: str, error: UnexpectedInput) -> PuzzleError:
    """Returns the error that names what the grammar stopped at."""
    rest = text[error.pos_in_stream :].lstrip(" ,")
    word = re.split(r"[\s,;/|]", rest)[0]
    if name := re.match(r"([^\W\d_]+(?: [^\W\d_]+)*?):? ?(?:$|[/,;|\n]|\b(?:vs|and)\b)", rest):
        return PuzzleError(
            _(
                "{typed} has no faces. List them, or type `d6` for an ordinary die. {example}",
                typed=quoted(name[1]),
                example=_(EXAMPLE),
            )
        )
    if word.endswith(":"):
        return PuzzleError(_("A die's name is made of the letters A to Z and digits, like `Red:`."))
    if word.isalpha():
        return PuzzleError(
            _(
                "{typed} isn't a face. A die's name needs a colon, like `Red:`. {example}",
                typed=quoted(word),
                example=_(EXAMPLE),
            )
        )
    if re.fullmatch("[0-9]+d[0-9]+", word, re.IGNORECASE):
        return PuzzleError(
            _(
                "{typed} is more than one roll. Type one die, like `d6`, and set `rolls:`.",
                typed=quoted(word),
            )
        )
    if re.fullmatch(r"[-+]?[0-9]*\.[0-9]+", word):
        return PuzzleError(
            _("{typed} isn't a whole number. {example}", typed=quoted(word), example=_(EXAMPLE))
        )
    return _unclear()


def _unclear() -> PuzzleError:
    return PuzzleError(
        _(
            "I can't tell what each die's faces are. List them all as whole numbers, with spaces "
            "between faces and ` / ` between dice. {example}",
            example=_(EXAMPLE),
        )
    )


def _written(dice: Sequence[_Listed]) -> str:
    return " / ".join(
        f"{die.name}: " * bool(die.name) + " ".join(map(str, die.faces)) for die in dice
    )
