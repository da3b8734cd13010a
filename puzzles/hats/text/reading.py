"""Reads a puzzle's text, as people type or save it, into an outline."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from difflib import get_close_matches
from fractions import Fraction
from itertools import chain
from typing import TypeVar

from puzzles.errors import PuzzleError
from puzzles.hats.formulas.tidying import with_powers
from puzzles.hats.model.colours import COLOURS, MOST_SEATS
from puzzles.hats.model.outline import (
    LONGEST_TEXT,
    MOST_LEVELS,
    Dealer,
    Outline,
    require_short,
    require_short_words,
)
from puzzles.hats.text import formulas, hat_lists, hat_names, seat_lines, statements
from puzzles.hats.text.faults import EXAMPLES, fault
from puzzles.language import _, listed
from puzzles.typed import quoted, tidy, which_of

T = TypeVar("T")

_ALIASES = {
    "name": "title", "seat": "seats", "players": "seats", "people": "seats", "hat": "hats",
    "colours": "hats", "colors": "hats", "box": "bag", "deal": "deals", "see": "sees",
    "answer": "answers", "passes": "pass", "passing": "pass", "wins": "win", "repeats": "repeat",
}  # fmt: skip
_ALTERNATIVES = [{"hats", "odds", "bag", "deals", "stacks"}, {"win", "score"}]
_FOR_A_TEAM = {"win", "score", "answers", "pass", "repeat", "stacks"}
_EXCLUDED = {
    **dict.fromkeys(_FOR_A_TEAM, frozenset({"says", "ask", "talk"})),
    "says": _FOR_A_TEAM | {"talk"},
    "ask": _FOR_A_TEAM | {"talk"},
    "talk": _FOR_A_TEAM | {"says", "ask"},
}
_BY_VERB = {"see": "sight", "wear": "wears", "is told": "told", "are told": "told"}
_UNKEYED = {*_BY_VERB.values(), "says", "learn"}
_REPEATABLE = {"story", "given", "deals", *_UNKEYED}
_IN_TURN = {
    True: "in turns?|in order|one (at a time|by one)",
    False: "(all )?(at once|together|at the same time)|simultaneous(ly)?",
}
_YES = {True: "yes|y|true|on|allowed", False: "no|n|false|off|not allowed"}
_BEFORE_A_SEAT = (
    r"\b(?:sees?|wears?|kn[eo]ws?(?: that)?|tell|whether|be that|is) "
    r"(?:.*(?:,|and) )?(?:seats? )?"
)
_SEAT_WITH_A_SIGN = re.compile(f"{_BEFORE_A_SEAT}#[0-9]", re.IGNORECASE)
_KEYED = re.compile(r"[*_]*([a-z]+)[*_]* ?[:=][*_]*(.*)")
_FENCE = re.compile(r"^\s*```(?:[a-z]*\s*$)?|```\s*$", re.IGNORECASE)


def outline_of(text: str) -> Outline:
    """The outline may not yet make sense as a puzzle: validating.py checks that."""
    lines = sorted(_keyed_lines(text), key=_turn)
    outline, where = Outline(seats=0), dict[str, int]()
    if not lines or lines[0][1] != "seats":
        raise fault(None, "seats", _("The puzzle needs a line that says how many seats there are."))
    for number, key, value in lines:
        try:
            _require_first(key, where)
            where[key] = number
            outline = _READERS[key](outline, value, number)
        except PuzzleError as error:
            is_news = key == "says" and statements.is_news(value)
            raise fault(number, "learn" if is_news else key, error.shown) from None
    if _ALTERNATIVES[0].isdisjoint(where):
        raise fault(None, "hats", _("The puzzle needs a line that says what the hats are."))
    if outline.sights and "sees" not in where:
        _require_some_sight(outline, where["sight"])
        outline = replace(outline, shape="nobody")
    _require_no_news(outline)
    return replace(outline.with_wears(outline.wears), lines=where)


def _require_some_sight(outline: Outline, line: int) -> None:
    if len(outline.sights) < outline.seats and not any(seen for __, seen in outline.sights):
        question = _(
            "What do the other seats see? Add `sees: room` if they see everyone, or `sees: nobody`."
        )
        raise fault(line, "sees", question)


def _require_no_news(outline: Outline) -> None:
    """A fact after a statement reads as news, but would be known from the start."""
    spoken = [statement.line for statement in outline.statements]
    facts = [("given", fact) for fact in outline.givens]
    for key, fact in facts + [("told", fact) for __, fact in outline.told]:
        if spoken and spoken[0] < fact.line:
            question = _(
                "Is this known before anyone speaks? If so, move it above the statements. "
                "For news that everyone hears at this point, use `all learn`."
            )
            raise fault(fact.line, key, question)


def _turn(line: tuple[int, str, str]) -> tuple[bool, ...]:
    """The seats and hats are read first, and "everyone else" after the lines that name seats."""
    __, key, value = line
    is_for_the_rest = key in _BY_VERB.values() and bool(
        seat_lines.THE_REST.fullmatch(seat_lines.parts(value)[0])
    )
    return key != "seats", key not in _ALTERNATIVES[0], key == "wears", is_for_the_rest


def _keyed_lines(text: str) -> Iterator[tuple[int, str, str]]:
    if not isinstance(text, str):
        raise PuzzleError(_("A puzzle is text."))
    if len(text) > LONGEST_TEXT + min(text.count("\r\n"), LONGEST_TEXT) + 1:
        require_short(len(text))
    for number, typed in enumerate(text.splitlines(), 1):
        bare = _FENCE.sub("", typed.lstrip("\ufeff"))
        # In `1 sees #2`, the sign starts no note.
        signless = re.sub("#(?=[0-9])", "", bare) if _SEAT_WITH_A_SIGN.search(bare) else bare
        meant = _with_fractions(with_powers(signless.partition("#")[0]))
        cased = " ".join(tidy(meant, 12 * LONGEST_TEXT, "").split())
        cased = re.sub(r"^(?:[-*>•] )+|(?<!\.)[.;!]$", "", cased)
        if not (line := cased.lower()):
            continue
        keyed = _KEYED.fullmatch(line)
        key = _ALIASES.get(keyed[1], keyed[1]) if keyed else None
        if key in ("title", "story"):
            # These are the author's own words, and stay as they were typed.
            yield number, key, " ".join(re.split(r"[:=\uff1a]\**", bare, maxsplit=1)[-1].split())
        elif keyed and key in _READERS.keys() - _UNKEYED:
            # A hat keeps its capitals, as in May.
            value = cased[keyed.start(2) :] if key in _ALTERNATIVES[0] else keyed[2]
            yield number, str(key), value.strip()
        elif statements.LINE.fullmatch(line):
            _require_clear_note(number, line, signless.partition("#")[2])
            yield number, "says", line
        elif (of_seats := seat_lines.OF_SEATS.fullmatch(line)) and of_seats[1]:
            yield number, _BY_VERB[of_seats[2].removesuffix("s")], line
        else:
            raise _unknown(number, line)


def _require_clear_note(number: int, line: str, note: str) -> None:
    """Without its note, `I know # 2's hat` would be another statement."""
    if re.match(r"\s*[0-9]", note) and re.search(f"{_BEFORE_A_SEAT}$", f"{line} "):
        question = which_of(f"{line} #{note}", f"{line} {note}", line)
        raise fault(number, "says", question.shown)


def _with_fractions(typed: str) -> str:
    """Writes 1½ as (1 + 1/2), before `tidy` makes it 11/2."""

    def spelt(found: re.Match[str]) -> str:
        fraction = Fraction(unicodedata.numeric(found[2])).limit_denominator(10)
        return f"({found[1]} + {fraction})" if found[1] else f"({fraction})"

    return re.sub("([0-9]{0,9})([¼-¾⅐-⅞])", spelt, typed)


def _unknown(number: int, line: str) -> PuzzleError:
    word = re.split("[ :]", line)[0][:20]
    if near := get_close_matches(word, EXAMPLES.keys() - _UNKEYED, n=1, cutoff=0.7):
        return fault(
            number,
            near[0],
            _(
                "I can't read {typed}. Did you mean to start with `{key}:`?",
                typed=quoted(line),
                key=near[0],
            ),
        )
    return fault(
        number,
        "seats",
        _("I can't read {typed}. A line starts with a key and a colon.", typed=quoted(line)),
    )


def _require_first(key: str, where: dict[str, int]) -> None:
    rivals = next((keys for keys in _ALTERNATIVES if key in keys), {key})
    for earlier in rivals & where.keys() - (_REPEATABLE & {key}):
        raise PuzzleError(
            _(
                "Line {line} has already settled this, with `{key}:`. Keep one of the two.",
                line=where[earlier],
                key=earlier,
            )
        )

    for earlier in sorted(where.keys() & _EXCLUDED.get(key, ())):
        raise PuzzleError(
            _(
                "This doesn't go with line {line}. "
                "A puzzle has a team's goal, or statements, or `talk:`.",
                line=where[earlier],
            )
        )


def _one_of(value: str, spellings: dict[T, str], names: list[str]) -> T:
    for meaning, pattern in spellings.items():
        if re.fullmatch(pattern, value):
            return meaning
    options = listed([f"`{name}`" for name in names], "or")
    raise PuzzleError(
        _("This takes {options}, and not {typed}.", options=options, typed=quoted(value or "?"))
    )


def _count(value: str, lowest: int, highest: int) -> int:
    found = hat_lists.numbers(value)
    if len(found) != 1 or not lowest <= found[0] <= highest:
        raise PuzzleError(
            _("This takes one number, from {lowest} to {highest}.", lowest=lowest, highest=highest)
        )
    return found[0]


def _title(outline: Outline, value: str, line: int) -> Outline:
    return require_short_words(replace(outline, title=value))


def _story(outline: Outline, value: str, line: int) -> Outline:
    return require_short_words(replace(outline, story=f"{outline.story}\n{value}".strip()))


def _hats(dealer: Dealer, outline: Outline, typed: str) -> Outline:
    value = typed.lower()
    amounts = hat_lists.odds(value) if dealer == "odds" else hat_lists.amounts(value)
    numbered = all(map(str.isdigit, amounts))
    if dealer == "hats" and numbered and amounts.total() == 1 and not hat_lists.has_span(value):
        [count] = map(int, amounts)
        if not 2 <= count <= len(COLOURS):
            raise PuzzleError(
                _(
                    "There can be 2 to {most} colours. For more, number the hats: `hats: 1..12`.",
                    most=len(COLOURS),
                )
            )
        return replace(outline, hats=tuple(range(count)))
    if dealer == "hats" and set(amounts.values()) - {1}:
        raise which_of(value, f"bag: {value}", f"odds: {value}")
    if dealer == "odds" and numbered and not re.search(r"[x×*]|\bof\b", value):
        raise PuzzleError(_("Say which hat each weight is for."))
    outline = _wearing(outline, +amounts, typed)
    shares = tuple(amounts[outline.word(hat).lower()] for hat in outline.hats)
    return replace(outline, dealer=dealer, amounts=() if dealer == "hats" else shares)


def _deals(outline: Outline, typed: str, line: int) -> Outline:
    earlier = [[outline.word(hat).lower() for hat in deal] for deal in outline.deals]
    listed = [*earlier, *hat_lists.deals(typed.lower())]
    outline = _wearing(outline, [*chain(*listed)], " ".join([*outline.names, typed]))
    by_word = outline.by_word
    deals = tuple(tuple(map(by_word.__getitem__, deal)) for deal in listed)
    return replace(outline, dealer="deals", deals=deals)


def _wearing(outline: Outline, words: Collection[str], typed: str) -> Outline:
    if all(map(str.isdigit, words)):
        return replace(outline, hats=tuple(sorted({*map(int, words)})), numbered=True)
    if any(map(str.isdigit, words)):
        raise PuzzleError(_("The hats must be all words, or all numbers."))
    return outline.with_names(hat_names.in_order(words, typed))


def _numbering(outline: Outline, value: str, line: int) -> Outline:
    """A puzzle from version 0.2.0 is written out with this, so that its formulas mean the same."""
    _one_of(value, {True: "fixed"}, ["fixed"])
    if not {*outline.names} <= {*COLOURS}:
        raise PuzzleError(_("Only the eight usual colours have fixed numbers."))
    fixed = tuple(map(COLOURS.index, outline.names))
    deals = tuple(tuple(fixed[hat] for hat in deal) for deal in outline.deals if fixed)
    return replace(outline, hats=fixed, deals=deals, names=()) if fixed else outline


def _stacks(outline: Outline, value: str, line: int) -> Outline:
    levels = _count(value.lower(), 2, MOST_LEVELS)
    return replace(outline, levels=levels, hats=tuple(range(2**levels)), numbered=True)


def _told(outline: Outline, value: str, line: int) -> Outline:
    hearers, __, what = seat_lines.parts(value)
    seats = seat_lines.subjects(outline, hearers, dict(outline.told))
    formula = formulas.read(what.strip(), line, outline)
    return replace(outline, told=(*outline.told, *((seat, formula) for seat in seats)))


_READERS: dict[str, Callable[[Outline, str, int], Outline]] = {
    "title": _title,
    "story": _story,
    "seats": lambda o, value, __: replace(o, seats=_count(value, 1, MOST_SEATS)),
    "hats": lambda o, value, __: _hats("hats", o, value),
    "odds": lambda o, value, __: _hats("odds", o, value),
    "bag": lambda o, value, __: _hats("bag", o, value),
    "deals": _deals,
    "stacks": _stacks,
    "numbering": _numbering,
    "cycle": lambda o, value, __: replace(o, cycles=tuple(sorted({*hat_lists.numbers(value)}))),
    "given": lambda o, value, line: replace(o, givens=(*o.givens, formulas.read(value, line, o))),
    "sees": lambda o, value, __: replace(
        o, shape=_one_of(value, seat_lines.SHAPES, [*seat_lines.SHAPES])
    ),
    "sight": seat_lines.sight,
    "told": _told,
    "wears": seat_lines.wears,
    "says": statements.read,
    "ask": seat_lines.ask,
    "talk": lambda o, value, __: replace(
        o, talks=True, in_turn=_one_of(value, _IN_TURN, ["at once", "in turn"])
    ),
    "answers": lambda o, value, __: replace(
        o, in_turn=_one_of(value, _IN_TURN, ["at once", "in turn"])
    ),
    "pass": lambda o, value, __: replace(o, may_pass=_one_of(value, _YES, ["yes", "no"])),
    "repeat": lambda o, value, __: replace(o, may_repeat=_one_of(value, _YES, ["yes", "no"])),
    "win": lambda o, value, line: replace(o, is_win=True, goal=formulas.read(value, line, o)),
    "score": lambda o, value, line: replace(o, is_win=False, goal=formulas.read(value, line, o)),
}
