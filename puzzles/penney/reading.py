"""Reads runs as people type them, and checks them against the limits."""

import operator
import re
from collections.abc import Callable, Iterable
from itertools import permutations
from typing import TypeVar

from puzzles.colour_words import SIDES, anglicised, joined_in_english
from puzzles.errors import PuzzleError
from puzzles.language import N_, _
from puzzles.typed import in_digits, quoted, tidy, which_of, without_emphasis, without_list_marks

T = TypeVar("T")

MOST_RUNS = 8
LONGEST_RUN = 20
LONGEST_TEXT = 1000

RUNS_EXAMPLE = N_("For example: `THH vs HHH`.")

Runs = str | Iterable[str]

_VERSUS = (
    r"(?<![A-GI-SU-Z])V(?:ERSUS|/?S)?\.?(?![A-GI-SU-Z])"
    r"|\b(?:OR|AGAINST|BEATS?|(?:COMES? )?BEFORE)\b"
)
# From the mark that most surely parts two runs to the one that least does.
_SEPARATORS = (
    re.compile(rf"[\n()\[\]{{}}]|\|\s*\||{_VERSUS}"),
    re.compile(r"[;|&+]|\bAND\b|\.\s"),
    re.compile("/"),
    re.compile(r"-?>|[:→]"),
    re.compile(","),
    re.compile(r"\s+-+\s+|\s+"),
)
# A name has a letter that no run has, and takes in no run that stands before it.
_NAME = re.compile(r"(?:\b(?:PLAYER|RUN|PATTERN) +\w+|\b(?![HT]+\b)[^\W\d]\w*) *[:=]")
_NUMBERED_NAME = re.compile(r"\b(?:PLAYER|RUN|PATTERN) +[1-8](?= +[HT]{2,}\b)")
_RUN_EDGE = rf"(?:^|$|[;/\n]|{_VERSUS})"
_IN_A_ROW = re.compile(rf"({_RUN_EDGE} *)(\w+) (H|T)(?:EAD|AIL)S(?: IN A ROW)?(?= *{_RUN_EDGE})")
_LAST_TOSS = re.compile(r"(?<=\b[HT])(,? )([HT]),? AND ([HT])\b(?![, ]+[HT]\b)")


def read_runs(runs: Runs) -> list[str]:
    """Reads runs that can race, from one text that holds them all or from a text for each."""
    if isinstance(runs, str) or not hasattr(runs, "__iter__"):
        found = _in_any_language(_read_all, str(runs))
    else:
        found = [_in_any_language(_read_one, run) for run in runs]
    if not 1 <= len(found) <= MOST_RUNS:
        raise PuzzleError(
            _(
                "Give 1 to {most_runs} runs, not {count}. {example}",
                most_runs=MOST_RUNS,
                count=len(found),
                example=_(RUNS_EXAMPLE),
            )
        )
    for run in found:
        if len(run) > LONGEST_RUN:
            raise PuzzleError(
                _(
                    "A run can have at most {longest_run} tosses, not {count}. {example}",
                    longest_run=LONGEST_RUN,
                    count=len(run),
                    example=_(RUNS_EXAMPLE),
                )
            )
    for run, other in permutations(found, 2):
        if run.endswith(other):
            raise _clash(run, other)
    return found


def _in_any_language(read: Callable[[str], T], typed: str) -> T:
    """English comes first, since Cara and Cruz are people's names too."""
    try:
        return read(typed)
    except PuzzleError:
        text = without_emphasis(tidy(typed, LONGEST_TEXT, _(RUNS_EXAMPLE)))
        if (english := joined_in_english(anglicised(text, SIDES))) == text:
            raise
    return read(english)


def _read_all(typed: str) -> list[str]:
    text = _tidy_runs(typed)
    return _among_names(text) or _spelt_out(text) or _split(text)


def _clash(run: str, other: str) -> PuzzleError:
    if run == other:
        return PuzzleError(
            _(
                "{run} is there twice, so both could finish on the same toss. {example}",
                run=run,
                example=_(RUNS_EXAMPLE),
            )
        )
    return PuzzleError(
        _(
            "{run} ends with {other}, so both could finish on the same toss. {example}",
            run=run,
            other=other,
            example=_(RUNS_EXAMPLE),
        )
    )


def _tidy_runs(typed: str) -> str:
    text = without_emphasis(without_list_marks(tidy(typed, LONGEST_TEXT, _(RUNS_EXAMPLE))))
    text = text.upper().replace("'", " ").rstrip(".?!").removeprefix("DOES ")
    text = re.sub("TAILS?", "T", re.sub("HEADS?", "H", _IN_A_ROW.sub(_repeated, text)))
    text = _NUMBERED_NAME.sub("\n", _NAME.sub("\n", text))
    if not re.search(r"[2-9]|(?<![A-Z])[HT]+(?![A-Z])", text):
        text = text.translate(str.maketrans("10", "HT"))
    return _LAST_TOSS.sub(r"\1\2\1\3", re.sub(r",? THEN ", "-", text))


def _repeated(found: re.Match[str]) -> str:
    """Spells out a run such as "three heads" or "5 tails". A 1 might number a list's first item."""
    before, word, side = found.groups()
    count = in_digits(word)
    is_count = count.isdecimal() and 2 <= int(count) <= LONGEST_TEXT
    return before + side * int(count) if is_count else found[0]


def _among_names(text: str) -> list[str]:
    """Finds the runs of `Alice picks HHT and Bob THH`, if each has its words on the same side."""
    words = re.findall(r"\w+", re.sub(rf"{_VERSUS}|\bAND\b", " ", text))
    shape = "".join(map(_kind_of, words))
    is_named = re.fullmatch("(n+r){2,}|(rn+){2,}", shape)
    return [word for word in words if is_named and _kind_of(word) == "r"]


def _kind_of(word: str) -> str:
    """Returns `r` for a run, `n` for a name, and `?` for what may be a count or a mistyped run."""
    if re.fullmatch("[HT]{2,}", word):
        return "r"
    is_name = re.fullmatch("[A-GI-SU-Z]|[A-Z]*[AEIOU][A-Z]*", word) and in_digits(word) == word
    return "n" if is_name and not re.search("[HT]{3}|^NOT?$", word) else "?"


def _spelt_out(text: str) -> list[str]:
    """Reads runs typed a toss at a time. The first mark parts tosses, and any other parts runs."""
    text = re.sub(r"\bAND\b", "&", text)
    if not re.fullmatch(r"\W*[HT](?:\W+[HT])+\W*", text):
        return []
    tosses, marks = re.findall("[HT]", text), re.split("[HT]", text)[1:-1]
    parts = ("" if mark == marks[0] else " " for mark in marks)
    runs: list[str] = (tosses[0] + "".join(map(operator.add, parts, tosses[1:]))).split()
    if len(runs) == 1 or min(map(len, runs)) == 1 or _SEPARATORS[0].search(marks[0]):
        return []
    # Where only the spacing differs, it may be a slip of the thumb.
    is_spacing = len({mark.strip(" ") for mark in marks}) == 1
    if is_spacing and (len({*map(len, runs)}) > 1 or len(runs[0]) < 3):
        raise _unclear(runs)
    return runs


def _read_one(run: str) -> str:
    if isinstance(run, str) and run and not run.strip("HT"):
        return run
    found = _split(_tidy_runs(run), parted=True)
    if len(found) != 1:
        raise PuzzleError(
            _("{typed} isn't one run. {example}", typed=quoted(run or "?"), example=_(RUNS_EXAMPLE))
        )
    return found[0]


def _split(text: str, level: int = 0, *, parted: bool = False) -> list[str]:
    """`parted` says that a surer mark has already been seen to part the runs."""
    if level == len(_SEPARATORS):
        return [_join_dashes(text)]
    pieces = [piece.strip() for piece in _SEPARATORS[level].split(text) if piece.strip(" ,.\t")]
    single = [piece in ("H", "T") for piece in pieces]
    if level > 0 and len(pieces) > 1 and any(single):
        if all(single) and (parted or len(pieces) > 2):
            return ["".join(pieces)]
        # A strong mark can part off a run of one toss, as in `H / TT`.
        is_weak = level > 2
        if (all(single) or parted) if is_weak else sum(single) > 1 and not all(single):
            raise _unclear(pieces)
    parted = parted or len(pieces) > 1
    return [run for piece in pieces for run in _split(piece, level + 1, parted=parted)]


def _join_dashes(text: str) -> str:
    tosses = [piece for piece in re.split("[-.]", text) if piece]
    run = "".join(tosses)
    if not run or run.strip("HT"):
        raise _not_a_run(text)
    if 1 < len(tosses) < len(run):
        raise _unclear(tosses)
    return run


def _not_a_run(text: str) -> PuzzleError:
    return PuzzleError(
        _(
            "{typed} isn't a run: use only H and T. {example}",
            typed=quoted(text),
            example=_(RUNS_EXAMPLE),
        )
    )


def _unclear(pieces: list[str]) -> PuzzleError:
    runs = [re.sub(r"[\s,]", "", piece) for piece in pieces]
    if stray := re.search(r"\w*[^\WHT]\w*", " ".join(pieces)):
        return _not_a_run(stray[0])
    return which_of(" ".join(pieces), "".join(runs), " vs ".join(runs))
