"""Gives the library its lessons, in which seats count from 1 and hats are words."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import islice

from puzzles.errors import PuzzleError
from puzzles.hats.learning.lesson import MOST_EXAMPLES, Example, Lesson
from puzzles.hats.learning.playing import ShownPlan
from puzzles.hats.model.rules import PASS, Rules, Situation
from puzzles.language import _, listed
from puzzles.typed import quoted


@dataclass(frozen=True)
class Question:
    seat: int
    hats: Mapping[int, str] = field(hash=False)
    said: Mapping[int, str] = field(hash=False)
    told: tuple[int, ...] = ()


Shown = Iterable[tuple[Question, str | int | None]]


class WordedLesson:
    def __init__(self, rules: Rules, shown: Shown) -> None:
        self._lesson = Lesson(rules, _examples(rules, shown))

    @property
    def question(self) -> Question | None:
        """There is no question once the plan is sure."""
        is_full = len(self._lesson.examples) == MOST_EXAMPLES
        return None if self._lesson.is_sure or is_full else self.least_sure

    @property
    def least_sure(self) -> Question | None:
        """Ask this of a player who says that a sure plan is not what they meant."""
        at, word = self._lesson.least_sure, self._lesson.rules.word
        if at is None:
            return None
        hats = {seat + 1: word(hat) for seat, hat in at.seen.items()}
        return Question(at.seat + 1, hats, dict(enumerate(map(word, at.heard), 1)), tuple(at.told))

    @property
    def plan(self) -> str:
        return ShownPlan(self._lesson).text


def _examples(rules: Rules, shown: Shown) -> list[Example]:
    try:
        pairs = [(question, answer) for question, answer in islice(shown, MOST_EXAMPLES + 1)]
    except (TypeError, ValueError):
        raise PuzzleError(_("What was shown is a list of (question, answer) pairs.")) from None
    if len(pairs) > MOST_EXAMPLES:
        raise PuzzleError(_("A lesson can have up to {most} answers.", most=MOST_EXAMPLES))
    found: dict[str, tuple[int, Example]] = {}
    for number, (question, word) in enumerate(pairs, 1):
        at = _situation(question, rules, number)
        answer = None if word is None else _read(word, rules.answers, rules, number)
        first, earlier = found.get(repr(at), (number, Example(at, None)))
        if earlier.answer is None:
            found[repr(at)] = number, Example(at, answer)
        elif answer not in (None, earlier.answer):
            raise PuzzleError(
                _(
                    "Answers {first} and {second} are to the same question, but one is {one} and "
                    "the other is {other}.",
                    first=first,
                    second=number,
                    one=quoted(rules.word(earlier.answer)),
                    other=quoted(str(word)),
                )
            )
    return [example for __, example in found.values()]


def _situation(question: Question, rules: Rules, number: int) -> Situation:
    try:
        seat, told = range(rules.seats).index(question.seat - 1), tuple(question.told)
        seen = [question.hats[other + 1] for other in rules.sees[seat]]
        heard = [question.said[other + 1] for other in range(seat * rules.hears)]
        sizes = len(question.hats), len(question.said), len(told)
        fits = sizes == (len(seen), len(heard), rules.times_told(seat))
    except (AttributeError, LookupError, TypeError, ValueError):
        fits = False
    if not fits:
        raise PuzzleError(_("Question {number} is not from this puzzle.", number=number))
    hats = [_read(word, rules.hats, rules, number) for word in seen]
    answers = tuple(_read(word, rules.answers, rules, number) for word in heard)
    return Situation(seat, dict(zip(rules.sees[seat], hats, strict=True)), answers, told)


def _read(word: object, allowed: tuple[int, ...], rules: Rules, number: int) -> int:
    typed = str(word).strip().lower()
    found = PASS if typed == "pass" else rules.by_name.get(typed)
    if typed.isdecimal() and len(typed) < 9 and (rules.numbered or rules.score.levels):
        found = int(typed)
    if found is None or found not in allowed:
        raise PuzzleError(
            _(
                "{word}, in pair {number}, is none of these: {allowed}.",
                word=quoted(str(word)),
                number=number,
                allowed=listed([*map(rules.word, allowed[:12]), *["…"] * bool(allowed[12:])], "or"),
            )
        )
    return found
