"""A host's own question has choices, or a number for its answer."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from string import ascii_uppercase
from typing import Literal, Self

from puzzles.chance import Draws
from puzzles.errors import PuzzleError
from puzzles.language import N_, _
from puzzles.questions.question import Question
from puzzles.typed import (
    in_digits,
    quoted,
    tidy,
    which_of,
    with_fractions_apart,
    without_emphasis,
)

LONGEST_TEXT, LONGEST_CHOICE, MOST_CHOICES = 500, 70, 6
TOO_LOW, RIGHT, TOO_HIGH = "low", "right", "high"

EXAMPLE = N_("For example: `23`, `0.5`, `2/3` or `60%`.")

_BULLET = re.compile(r"^(?:[-*•]|\(?[A-Fa-f1-6]\)|[a-f1-6]\.)\s+")
"""A capital with a full stop may be somebody's initial."""
_SEVERAL = re.compile(r"[,;] | / |[^0-9][,;]|[,;][^0-9]|;|,[0-9]{1,2},")
_PERCENT = re.compile("%|per ?cent", re.IGNORECASE)
_MORE_THAN_A_NUMBER = re.compile(r"[0-9](?:[⁰¹²³⁴-⁹!]| hundred)")
"""Tidying would make 2⁵ into 25, 5! into 5, and "3 hundred" into 3 100."""
_TO = re.compile(r"(?<=[0-9%]) ?(?:to|bis|a|até|[–-]|\.\.) ?(?=-?[0-9])")
_NUMBER = re.compile(
    r"([-+]?)(?:([0-9]+) (?=[0-9]+/))?([0-9]*[.,]?[0-9]+)(?:/(0*[1-9][0-9]*))? ?(%?)"
)


@dataclass(frozen=True)
class Written(Question):
    text: str
    why: str
    choices: tuple[str, ...]
    """A question whose answer is a number has only that, as it was typed."""
    right: int = 0
    span: tuple[Fraction, Fraction] | None = None
    """A number is right from the first of these to the second."""
    in_percent: bool = False
    kind: Literal["written"] = "written"

    @property
    def options(self) -> tuple[str, ...]:
        return (
            (TOO_LOW, RIGHT, TOO_HIGH) if self.span else tuple(ascii_uppercase[: len(self.choices)])
        )

    @property
    def answer(self) -> str:
        return RIGHT if self.span else self.options[self.right]

    def option_for(self, guess: Fraction) -> str:
        assert self.span is not None
        return TOO_LOW if guess < self.span[0] else TOO_HIGH if guess > self.span[1] else RIGHT

    def shuffled(self, draws: Draws) -> Self:
        choices = tuple(draws.shuffled(self.choices))
        return replace(self, choices=choices, right=choices.index(self.choices[self.right]))

    def without_words(self) -> Self:
        return replace(self, text="", why="", choices=("",) * len(self.choices))


def read_written(text: str, right: str, wrong: str, why: str) -> Written:
    """With no `wrong` answers, the `right` one is a number, or a span such as `20 to 25`."""
    text, right, why = text.strip(), " ".join(right.split()), why.strip()
    if not all(tidy(each, LONGEST_TEXT, "") for each in (text, right, why)):
        raise PuzzleError(_("A question needs its words, its right answer and an explanation."))
    lines = [" ".join(line.split()) for line in wrong.splitlines() if line.strip()]
    if not lines:
        return Written(
            text, why, (right,), span=_span(right), in_percent=bool(_PERCENT.search(right))
        )
    if len(lines) == 1 and lines[0][0] not in '"“„' and _SEVERAL.search(lines[0]):
        raise PuzzleError(
            _(
                "Is {typed} one answer, or several? Put each on its own line, or else put the one "
                "in quotes.",
                typed=quoted(lines[0]),
            )
        )
    if all(map(_BULLET.match, lines)):
        right, *lines = (_BULLET.sub("", line) for line in (right, *lines))
    choices = (right, *(line.strip('"“„”') if len(lines) == 1 else line for line in lines))
    if len(choices) > MOST_CHOICES or max(map(len, choices)) > LONGEST_CHOICE:
        raise PuzzleError(
            _(
                "A question has up to {most} answers in all, of up to {longest} characters each.",
                most=MOST_CHOICES,
                longest=LONGEST_CHOICE,
            )
        )
    if len({choice.casefold() for choice in choices} - {""}) < len(choices):
        raise PuzzleError(
            _("Two answers are the same. List only the wrong ones in the second box.")
        )
    return Written(text, why, choices)


def _span(typed: str) -> tuple[Fraction, Fraction]:
    read = partial(read_number, in_percent=bool(_PERCENT.search(typed)))
    ends, sign, margin = typed.replace("+/-", "±").replace("+-", "±").partition("±")
    try:
        numbers = [*map(read, _TO.split(ends, maxsplit=1))]
        leeway = abs(read(margin)) if sign else 0
        # `1-1/2` may be one and a half, and `100 ± 5%` may be 95 to 105.
        if numbers[0] > numbers[-1] or (_PERCENT.search(margin) and not _PERCENT.search(ends)):
            raise _unreadable(typed)
    except PuzzleError as error:
        advice = _("Or list some wrong answers, to make it a choice.")
        raise PuzzleError(_("{fault} {advice}", fault=error.shown, advice=advice)) from None
    return min(numbers) - leeway, max(numbers) + leeway


def read_number(typed: str, *, in_percent: bool) -> Fraction:
    """Where the answer is `in_percent`, so is a bare number, but a fraction is of the whole."""
    text = without_emphasis(tidy(with_fractions_apart(typed), LONGEST_CHOICE, _(EXAMPLE))).lower()
    if _MORE_THAN_A_NUMBER.search(typed):
        raise _unreadable(typed)
    text = re.sub(" ?[/\u2044] ?", "/", in_digits(_PERCENT.sub("%", text)).rstrip(".!?"))
    if re.fullmatch(r"-?[1-9][0-9]{0,2}[.,][0-9]{3}", text):
        raise which_of(typed, re.sub("[.,]", "", text), f"{text}0")
    if re.fullmatch(r"-?[1-9][0-9]{0,2}([., ])[0-9]{3}(?:\1[0-9]{3})*", text):
        text = re.sub("[., ]", "", text)
    if not (found := _NUMBER.fullmatch(text)):
        raise _unreadable(typed)
    sign, whole, top, bottom, percent = found.groups()
    value = int(whole or 0) + Fraction(top.replace(",", ".")) / int(bottom or 1)
    is_a_percentage = percent or (in_percent and not bottom)
    return value * (-1 if sign == "-" else 1) / (100 if is_a_percentage else 1)


def _unreadable(typed: str) -> PuzzleError:
    return PuzzleError(
        _(
            "I can't read {typed} as a number. {example}",
            typed=quoted(typed or "?"),
            example=_(EXAMPLE),
        )
    )
