"""Runs and coins, read as people type them and checked against the limits."""

import re
from collections.abc import Iterable
from fractions import Fraction
from itertools import permutations

from puzzles.errors import PuzzleError
from puzzles.typed import quoted, tidy

FAIR = Fraction(1, 2)
MOST_RUNS = 8
LONGEST_RUN = 20
LARGEST_DENOMINATOR = 1000
LONGEST_TEXT = 1000

RUNS_EXAMPLE = "For example: `THH vs HHH`."
COIN_EXAMPLE = "For example: `60%`, `0.6` or `3/5`."

Runs = str | Iterable[str]
Coin = Fraction | float | str

# From the mark that most surely parts two runs to the one that least does.
_SEPARATORS = (
    re.compile(
        r"[/;|&\n()\[\]{}]|(?<![A-GI-SU-Z])V(?:ERSUS|S)?\.?(?![A-GI-SU-Z])|\b(?:AND|OR|AGAINST)\b"
    ),
    re.compile(","),
    re.compile(r"\s+-+\s+|\s+"),
)
_DECIMAL = re.compile(r"([0-9]*[.,]?[0-9]+) ?(%|percent)?")
_RATIO = re.compile(r"([0-9]+) ?[/\u2044] ?(0*[1-9][0-9]*)")


def read_runs(runs: Runs) -> list[str]:
    """Runs that can race, from one text that holds them all or from a text for each."""
    if isinstance(runs, str) or not hasattr(runs, "__iter__"):
        found = _split(_tidy_runs(str(runs)))
    else:
        found = [_read_one(run) for run in runs]
    if not 1 <= len(found) <= MOST_RUNS:
        raise PuzzleError(f"Give 1 to {MOST_RUNS} runs, not {len(found)}. {RUNS_EXAMPLE}")
    for run in found:
        if len(run) > LONGEST_RUN:
            raise PuzzleError(
                f"A run can have at most {LONGEST_RUN} tosses, not {len(run)}. {RUNS_EXAMPLE}"
            )
    for run, other in permutations(found, 2):
        if run.endswith(other):
            clash = f"{run} is there twice" if run == other else f"{run} ends with {other}"
            raise PuzzleError(f"{clash}, so both could finish on the same toss. {RUNS_EXAMPLE}")
    return found


def read_coin(heads: Coin) -> Fraction:
    """The chance of heads."""
    if isinstance(heads, float) and 0 < heads < 1:
        near = Fraction(heads).limit_denominator(LARGEST_DENOMINATOR)
        heads = near if float(near) == heads else heads
    chance = heads if isinstance(heads, Fraction) else _read_chance(str(heads))
    top, bottom = chance.as_integer_ratio()
    if not bottom <= 100 * top <= 99 * bottom:
        raise PuzzleError(f"The chance of heads must be from 1% to 99%. {COIN_EXAMPLE}")
    if bottom > LARGEST_DENOMINATOR:
        raise PuzzleError(
            f"That chance of heads is too fine: its denominator can be at most "
            f"{LARGEST_DENOMINATOR:,}. Try `{chance.limit_denominator(LARGEST_DENOMINATOR)}`."
        )
    return chance


def _tidy_runs(text: str) -> str:
    text = tidy(text, LONGEST_TEXT, RUNS_EXAMPLE).upper().replace("'", " ").rstrip(".?!")
    return re.sub("TAILS?", "T", re.sub("HEADS?", "H", text))


def _read_one(run: str) -> str:
    if isinstance(run, str) and run and not run.strip("HT"):
        return run
    found = _split(_tidy_runs(run), parted=True)
    if len(found) != 1:
        raise PuzzleError(f"{quoted(run or 'Nothing')} isn't one run. {RUNS_EXAMPLE}")
    return found[0]


def _split(text: str, level: int = 0, *, parted: bool = False) -> list[str]:
    """`parted` says that a surer mark has already been seen to part the runs."""
    if level == len(_SEPARATORS):
        return [_join_dashes(text)]
    pieces = [piece.strip() for piece in _SEPARATORS[level].split(text) if piece.strip(" ,\t")]
    single = [piece in ("H", "T") for piece in pieces]
    if level > 0 and len(pieces) > 1 and any(single):
        if all(single) and (parted or len(pieces) > 2):
            return ["".join(pieces)]
        if all(single) or parted:
            raise _unclear(text)
    parted = parted or len(pieces) > 1
    return [run for piece in pieces for run in _split(piece, level + 1, parted=parted)]


def _join_dashes(text: str) -> str:
    tosses = [piece for piece in text.split("-") if piece]
    run = "".join(tosses)
    if not run or run.strip("HT"):
        raise PuzzleError(f"{quoted(text)} isn't a run: use only H and T. {RUNS_EXAMPLE}")
    if 1 < len(tosses) < len(run):
        raise _unclear(text)
    return run


def _unclear(text: str) -> PuzzleError:
    return PuzzleError(f"I can't tell if {quoted(text)} is one run or more. {RUNS_EXAMPLE}")


def _read_chance(text: str) -> Fraction:
    text = " ".join(tidy(text, 40, COIN_EXAMPLE).lower().split()).rstrip(".,")
    if text.replace(" ", "") in ("fair", "50/50", "50:50", "50-50"):
        return FAIR
    if ratio := _RATIO.fullmatch(text):
        top, bottom = int(ratio[1]), int(ratio[2])
        if top + bottom == 100 and top % 5 == 0:
            raise PuzzleError(
                f"Is {quoted(text)} a fraction, or a split? Try `{top}%`. {COIN_EXAMPLE}"
            )
        return Fraction(top, bottom)
    decimal = _DECIMAL.fullmatch(text)
    if decimal is None:
        raise PuzzleError(
            f"I can't read {quoted(text or '?')} as a chance of heads. {COIN_EXAMPLE}"
        )
    number = Fraction(decimal[1].replace(",", "."))
    if decimal[2]:
        return number / 100
    if number >= 1:
        raise PuzzleError(f"Is {quoted(text)} a percentage? If so, add `%`. {COIN_EXAMPLE}")
    return number
