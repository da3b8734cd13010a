"""Reads islands and stories as people type them, and checks them against the limits."""

import operator
import re
from collections.abc import Mapping, Sequence
from functools import partial

from puzzles.colour_words import EYES, anglicised
from puzzles.errors import PuzzleError
from puzzles.hats.formulas.tidying import with_powers
from puzzles.island.formulas import read_given
from puzzles.island.story import Claim, Clue, Item, Removal
from puzzles.language import N_, _, listed
from puzzles.typed import (
    in_digits,
    quoted,
    tidy,
    which_of,
    without_emphasis,
    without_list_marks,
    without_thousands_commas,
)

MOST_ISLANDERS = {2: 2000, 3: 300, 4: 120}
"""The limit for each number of colours keeps the grid of worlds under two million cells."""
MOST_ITEMS = 20
LAST_DAY = 10_000
LONGEST_TEXT = 2000

COUNTS_EXAMPLE = N_("For example: `100 blue, 100 green`.")
STORY_EXAMPLE = N_("For example: `at least 1 blue; day 2: remove green`.")

_FILLER = re.compile(
    r"\b(?:eyes?|eyed|islanders?|people|persons?|with|has|have|there(?:'s)?|is|are|gets?|an?|the|of"
    r"|number|i|can|see|who|you|and|here|(?:on|in) (?:the|this) island|among you)\b"
)
_SAME_AS = {
    r"\b(?:guru|stranger|visitor|she|he) (?:says|announces)\b(?: that\b|:)?": "",
    r"\b([0-9]+)(?:st|nd|rd|th) day\b": r"day \1",
    r"(?<=eyed) guru\b": "",
    r"\bgiven\b(?: that\b|:)?": "",
    r"\bnot (?:every ?(?:one|body|1)|all)\b": "not all",
    r"\bdivisible by\b": "multiple",
    r"(?<=[a-z0-9])-(?=[a-z])|(?<=[0-9])(?=[a-z])|\s-\s": " ",
    r"\b(?:no|not) more than\b|\bup to\b|<=|≤": " at most ",
    r"\b(?:no|not) (?:fewer|less) than\b|>=|≥": " at least ",
    r"(?<![-=])>(?= ?[0-9])": " more than ",
    r"<(?= ?[0-9])": " fewer than ",
    r"\bsome(?:1|one|body)?(?:'s)?\b|\bat least an?\b": "at least 1",
    r"\bonly(?= [0-9])": "exactly",
    r"\b(?:nobody|none|no[ -]1\b(?! *,)|no)\b": "exactly 0",
}
_BETWEEN_ITEMS = re.compile(r"[;\n]|\s/\s")
_BETWEEN_SENTENCES = re.compile(r"[.!]\s")
_RANGE = re.compile(r"(?<!not )\bbetween ([0-9]+) and ([0-9]+) (?:are |have )?([^\W\d]+)")
_TAKING = re.compile(r"\b(?:remove[sd]?|take[sn]?)\b")
_SEEING = re.compile(r"\b(?:there|see)\b")
_BETWEEN_CLAUSES = re.compile(r",(?![0-9]{3}\b)|&|\b(?:and|but)\b")
_THOUSANDS_POINT = re.compile(r"\b([1-9][0-9]?)\.([0-9]{3})\b")
_COLOUR = re.compile("[a-z]{1,12}")
_DAY = re.compile(r"(?:then )?(?:on )?day ?([0-9]{1,9})\b ?[:,]?")
_DAY_LAST = re.compile(r"(?:on )?day ([0-9]{1,9})$")
_COUNTED = re.compile(
    r"(at ?least|at ?most|not exactly|exactly|more than|fewer than|less than) ([0-9]{1,9}) (\S+)"
)
_PARITY = re.compile(r"(odd|even) (\S+)")
_MULTIPLE = re.compile(r"multiple ([1-9][0-9]{0,3}) (\S+)")
_NOT_ALL = re.compile(r"not all (\S+)")
_AS_MANY = re.compile(r"(?:just |exactly )?as many (\S+) as (\S+)")
_SET_ASIDE = re.compile("formula#[0-9]+")
_GIVEN = re.compile(r"\bgiven\b(?: that\b| ?:)?(.+?)(?=[;\n]|\.\s|\.?$|,? (?:on )?day ?[0-9])")
_SIGNS = re.compile(r"[<>=%≤≥≠(]|\bmod\b|\bin [0-9\[]")
_COMPARED = re.compile(r"(more|fewer|less) (\S+) than (\S+)")
_REMOVAL = re.compile(r"(?:(?:stranger )?(?:removes?|takes? away)) (?:1 )?(\S+)")
_OTHER_ORDERS = {
    r"([0-9]+) or more (\S+)": r"at least \1 \2",
    r"([0-9]+) or (?:fewer|less) (\S+)": r"at most \1 \2",
    r"(\S+) (at least|at most|exactly|more than|fewer than) ([0-9]+)": r"\2 \3 \1",
    r"([0-9]+ \S+) (at least|at most|exactly)": r"\2 \1",
    r"(?:stranger )?takes? (?:1 )?(\S+) away": r"remove \1",
    r"(\S+) not ([0-9]+)": r"not exactly \2 \1",
    r"(\S+) (multiple [0-9]+)": r"\2 \1",
    r"(\S+) as many as (\S+)": r"as many \1 as \2",
    r"(\S+) (odd|even)": r"\2 \1",
    r"([0-9]+)\+ (\S+)": r"at least \1 \2",
    r"1 (\S+) (?:taken away|removed)": r"remove \1",
}
_CLAIMS = {
    "atleast": (Claim.AT_LEAST, 0),
    "atmost": (Claim.AT_MOST, 0),
    "exactly": (Claim.EXACTLY, 0),
    "notexactly": (Claim.NOT_EXACTLY, 0),
    "morethan": (Claim.AT_LEAST, 1),
    "fewerthan": (Claim.AT_MOST, -1),
    "lessthan": (Claim.AT_MOST, -1),
}


def read_counts(counts: str | Mapping[str, int], *, in_english: bool = True) -> dict[str, int]:
    """Returns how many have each colour of eyes, in the order given."""
    try:
        pairs = _typed_counts(counts, in_english) if isinstance(counts, str) else [*counts.items()]
        found = {name: operator.index(count) for name, count in pairs}
        names = {_singular(name.lower()) for name in found}
    except (AttributeError, TypeError):
        raise PuzzleError(
            _("Give a whole number for each colour. {example}", example=_(COUNTS_EXAMPLE))
        ) from None
    if len(names) < len(pairs):
        raise PuzzleError(_("A colour is there twice. {example}", example=_(COUNTS_EXAMPLE)))
    if len(found) not in MOST_ISLANDERS:
        raise PuzzleError(
            _(
                "Give 2 to 4 colours, with counts in digits. A count may be 0. {example}",
                example=_(COUNTS_EXAMPLE),
            )
        )
    if not all(map(_COLOUR.fullmatch, names)):
        raise PuzzleError(
            _("A colour is one word of up to 12 letters. {example}", example=_(COUNTS_EXAMPLE))
        )
    most = MOST_ISLANDERS[len(found)]
    if min(found.values()) < 0 or not 1 <= sum(found.values()) <= most:
        raise PuzzleError(
            _(
                "With {colours} colours, the island holds 1 to {most:,} islanders in all.",
                colours=len(found),
                most=most,
            )
        )
    return found


def read_story(story: str, colours: Sequence[str]) -> list[Item]:
    """Returns a story's items in order of their days, and otherwise as given."""
    formulas: dict[str, str] = {}

    def set_aside(given: re.Match[str]) -> str:
        """The rules for words would drop a formula's signs, and cut it at `and` or a comma."""
        if not _SIGNS.search(given[1]):
            return given[0]
        formulas[name := f"formula#{len(formulas)}"] = given[1].strip()
        return name

    def put_back(name: re.Match[str]) -> str:
        return f"given {formulas.get(name[0], '')}"

    text = tidy(
        with_powers(story) if isinstance(story, str) else story, LONGEST_TEXT, _(STORY_EXAMPLE)
    )
    text = in_digits(without_list_marks(_GIVEN.sub(set_aside, text.lower())))
    text = _RANGE.sub(r"at least \1 \3 and at most \2 \3", text)
    passages = _BETWEEN_ITEMS.split(anglicised(without_emphasis(text), EYES))
    clauses = [clause for passage in passages for clause in _in_sentences(passage)]
    if len(clauses) > MOST_ITEMS:
        raise PuzzleError(
            _(
                "A story can have up to {most} items, not {given}.",
                most=MOST_ITEMS,
                given=len(clauses),
            )
        )
    names = [_singular(colour.lower()) for colour in colours]
    most, colour = MOST_ISLANDERS[len(names)], partial(_colour, names=names)
    items = (
        Item(day, read_given(formulas[words], names, most, colour))
        if words in formulas
        else Item(day, _event(_SET_ASIDE.sub(put_back, typed), words, names))
        for day, typed, words in clauses
    )
    return sorted(items, key=lambda item: item.day)


def _in_sentences(passage: str) -> list[tuple[int, str, str]]:
    found: list[tuple[int, str, str]] = []
    for sentence in _BETWEEN_SENTENCES.split(passage):
        clauses = _clauses(sentence)
        # In prose, a day may or may not hold past the full stop.
        if clauses and found and (day := found[-1][0]) > 1 and not re.search(r"\bday", sentence):
            raise which_of(sentence, f"day 1: {sentence}", f"day {day}: {sentence}")
        found += clauses
    return found


def _clauses(sentence: str) -> list[tuple[int, str, str]]:
    """Gives each clause's day, text and words. A leading day holds for the whole sentence."""
    found: list[tuple[int, str, str]] = []
    day, undated = 1, 0
    for clause in _BETWEEN_CLAUSES.split(sentence):
        words = _words(clause)
        if first := _DAY.match(words):
            day, words = int(first[1]), words[first.end() :].strip()
            is_trailing = not words and sentence.rstrip(" .!").endswith(clause.rstrip(" .!"))
            last = first if is_trailing else None
        elif last := _DAY_LAST.search(words):
            day, words = int(last[1]), words[: last.start()].strip()
        if last and undated:
            raise PuzzleError(
                _(
                    "I can't tell how much of {text} happens on day {day}. Put each item's day "
                    "before it. {example}",
                    text=quoted(sentence),
                    day=day,
                    example=_(STORY_EXAMPLE),
                )
            )
        if not 1 <= day <= LAST_DAY:
            raise PuzzleError(
                _("Days go from 1 to {last:,}. {example}", last=LAST_DAY, example=_(STORY_EXAMPLE))
            )
        if words not in ("", "nothing"):
            before = found[-1][2] if found else ""
            found.append((day, clause, _in_full(words, clause, sentence, before)))
            undated += not last
        day = 1 if last else day
    return found


def _in_full(words: str, clause: str, sentence: str, before: str) -> str:
    """Puts back what a clause leaves unsaid: "a" is 1, and a verb holds for the next colour too."""
    has_article = re.search(r"\ban?\b", clause)
    if not _COLOUR.fullmatch(words):
        is_removed = has_article and re.fullmatch(r"\S+ (?:taken away|removed)", words)
        return f"1 {words}" if is_removed else words
    if _SEEING.search(clause) or (has_article and not _TAKING.search(sentence)):
        return f"at least 1 {words}"
    return f"remove {words}" if _REMOVAL.fullmatch(before) else words


def _words(text: str) -> str:
    """Returns a text's words, without those that add nothing."""
    text = _THOUSANDS_POINT.sub(r"\1\2", without_thousands_commas(text.strip(" .,!")))
    for spelling, meant in _SAME_AS.items():
        text = re.sub(spelling, meant, text)
    return " ".join(_FILLER.sub(" ", text).split())


def _singular(colour: str) -> str:
    return anglicised(colour, EYES).removesuffix("s").replace("gray", "grey")


def _typed_counts(text: str, in_english: bool) -> list[tuple[str, int]]:
    plain = without_emphasis(without_list_marks(tidy(text, LONGEST_TEXT, _(COUNTS_EXAMPLE))))
    as_typed, plain = _pairs(plain) or [], anglicised(plain, EYES)
    if (pairs := _pairs(plain)) is None:
        part = next((part for part in re.split(r"[,;]\s|\n", plain) if _pairs(part) is None), text)
        raise PuzzleError(
            _(
                "I can't read {text} as counts of colours. {example}",
                text=quoted(part),
                example=_(COUNTS_EXAMPLE),
            )
        )
    is_alike = [_singular(name) for name, __ in as_typed] == [_singular(name) for name, __ in pairs]
    return as_typed if is_alike and not in_english else pairs


def _pairs(text: str) -> list[tuple[str, int]] | None:
    text = re.sub(r"(,|\band) an? (?=[a-z])", r"\1 1 ", in_digits(text.lower()))
    text = re.sub(r"\.\s|\s[x×](?=[\s0-9])", " ", _words(text).replace("exactly ", ""))
    words = re.findall(r"[^\s,;:=+&/|(){}]+", text)
    numbers, names = (words[::2], words[1::2])
    if words and not words[0][-1].isdigit():
        numbers, names = names, numbers
    if len(words) % 2 or not all(re.fullmatch("-?[0-9]{1,9}", number) for number in numbers):
        return None
    return [(name.removesuffix("s"), int(n)) for name, n in zip(names, numbers, strict=True)]


def _colour(word: str, names: Sequence[str]) -> int:
    if _singular(word) not in names:
        raise PuzzleError(
            _(
                "{word} isn't one of this island's colours: {colours}. To add a colour that "
                "nobody has, give it a count of 0.",
                word=quoted(word),
                colours=listed([*map(quoted, names)]),
            )
        )
    return names.index(_singular(word))


def _event(text: str, words: str, names: Sequence[str]) -> Clue | Removal:
    for turned, usual in _OTHER_ORDERS.items():
        words = re.sub(f"^{turned}$", usual, words)
    colour = partial(_colour, names=names)
    if found := _MULTIPLE.fullmatch(words):
        return Clue(Claim.MULTIPLE, colour(found[2]), int(found[1]))
    if found := _NOT_ALL.fullmatch(words):
        return Clue(Claim.NOT_ALL, colour(found[1]))
    if found := _AS_MANY.fullmatch(words):
        return Clue(Claim.AS_MANY, colour(found[1]), colour(found[2]))
    if found := _COUNTED.fullmatch(words):
        claim, shift = _CLAIMS[found[1].replace(" ", "")]
        return Clue(claim, colour(found[3]), int(found[2]) + shift)
    if found := _PARITY.fullmatch(words):
        return Clue(Claim(found[1]), colour(found[2]))
    if found := _COMPARED.fullmatch(words):
        larger, smaller = (found[2], found[3]) if found[1] == "more" else (found[3], found[2])
        return Clue(Claim.MORE, colour(larger), colour(smaller))
    if found := _REMOVAL.fullmatch(words):
        return Removal(colour(found[1]))
    if re.fullmatch(r"[0-9]+ [a-z]+", words):
        raise which_of(text, f"at least {words}", f"exactly {words}")
    raise PuzzleError(
        _(
            "I don't understand {text}. Put `;` between items, each like `at least 1 blue`, "
            "`at most 3 blue`, `exactly 2 blue`, `odd blue`, "
            "`more blue than green`, `as many blue as green`, `a multiple of 3 blue`, "
            "`not everyone is blue` or `day 2: remove blue`. Any other clue is a formula, like "
            "`given: blue % 3 == 0 or green > blue`.",
            text=quoted(text),
        )
    )
