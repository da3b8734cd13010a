"""What a puzzle's text says, as plain data that can be changed and written out again."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Literal, Self

from puzzles.errors import PuzzleError
from puzzles.hats.model.colours import COLOURS, hat_word
from puzzles.hats.model.rules import Deal
from puzzles.language import _

LONGEST_TEXT, LONGEST_TITLE, LONGEST_STORY = 4000, 60, 600
MOST_HATS, HIGHEST_NUMBER = 1000, 9999
"""These limit the different hats in one puzzle, and the number on one."""
MOST_FORMULAS, MOST_STATEMENTS, MOST_LEVELS = 20, 100, 9
_FIXED = "numbering: fixed"

Dealer = Literal["hats", "odds", "bag", "deals"]
Shape = Literal["room", "line", "ring", "nobody"]
Odds = tuple[tuple[int, int], ...]
"""Odds list some hats in order, each with its weight."""


@dataclass(frozen=True)
class Expression:
    text: str
    """The text is in the strict spelling."""
    line: int = field(default=0, compare=False)
    """Errors name this line."""


class Claim(StrEnum):
    """A claim is kept as it is written. The first that fits a stored line is the one meant."""

    KNOW = "I know"
    DONT_KNOW = "I don't know"
    OTHER_DOESNT = "I know that {other} doesn't know"
    OTHER_DOES = "I know that {other} knows"
    KNEW = "I knew that"
    MY_HAT = "my hat is {about}"
    KNOW_ALL = "I know all the hats"
    DONT_KNOW_ALL = "I don't know all the hats"
    KNOW_THAT = "I know that {about}"
    COULD_BE = "it could be that {about}"
    KNOW_WHETHER = "I know whether {about}"
    DONT_KNOW_WHETHER = "I don't know whether {about}"
    KNOW_VALUE = "I know {about}"
    DONT_KNOW_VALUE = "I don't know {about}"
    NEWS = "{about}"


OF_A_VALUE = (Claim.KNOW_VALUE, Claim.DONT_KNOW_VALUE)


@dataclass(frozen=True)
class Statement:
    speaker: int | None
    """None is every seat at the same moment or, for news, nobody."""
    claim: Claim
    other: int = 0
    about: str = ""
    """This is a formula in the strict spelling, or the hat that is named, in small letters."""
    line: int = field(default=0, compare=False)

    @property
    def has_formula(self) -> bool:
        return bool(self.about) and self.claim is not Claim.MY_HAT

    def text(self) -> str:
        who = "all say" if self.speaker is None else f"{self.speaker + 1} says"
        # Without brackets, `I know if` would be read as `I know whether`.
        is_choice = self.claim in OF_A_VALUE and self.about.startswith("if ")
        said = self.claim.format(
            other=self.other + 1, about=f"({self.about})" if is_choice else self.about
        )
        return f"{'all learn' if self.claim is Claim.NEWS else who} {said}"


@dataclass(frozen=True)
class Outline:
    """An outline is a draft of a puzzle, and may be wrong. Seats count from 0."""

    seats: int
    dealer: Dealer = "hats"
    hats: tuple[int, ...] = (0, 1)
    """Each different hat is listed once, in order."""
    amounts: tuple[int, ...] = ()
    """An amount is a hat's odds, or how many of it the bag holds."""
    deals: tuple[Deal, ...] = ()
    numbered: bool = False
    names: tuple[str, ...] = ()
    """Names are those of hats 0, 1 and so on. With none, hats are numbers or in `COLOURS`."""
    levels: int = 0
    """Each hat is a stack of so many, as the bits of its number."""
    cycles: tuple[int, ...] = ()
    """The line repeats a cycle of one of these lengths, whose hats are not all alike."""
    wears: tuple[tuple[int, Odds], ...] = ()
    """These seats have hats or odds of their own, from among the puzzle's hats."""
    givens: tuple[Expression, ...] = ()
    shape: Shape = "room"
    sights: tuple[tuple[int, tuple[int, ...]], ...] = ()
    """These seats see other than the shape says, and each is listed with whom it sees."""
    told: tuple[tuple[int, Expression], ...] = ()
    in_turn: bool = False
    may_pass: bool = False
    may_repeat: bool = True
    is_win: bool = True
    goal: Expression | None = None
    statements: tuple[Statement, ...] = ()
    asks: int | Literal["all"] | None = None
    """A riddle may ask for this one seat's hat."""
    talks: bool = False
    """Round after round, each seat names its hat or says that it doesn't know."""
    title: str = ""
    story: str = ""
    lines: dict[str, int] = field(default_factory=dict, compare=False)
    """Errors name the line on which each key was typed."""

    @property
    def is_for_logicians(self) -> bool:
        """There is no plan: everyone is truthful, and reasons perfectly."""
        return bool(self.statements) or self.asks is not None or self.talks

    @property
    def by_word(self) -> dict[str, int]:
        """Returns each hat by its digits, or by its name in small letters."""
        return {self.word(hat).lower(): hat for hat in self.hats}

    @property
    def odds(self) -> Odds:
        return tuple(zip(self.hats, self.amounts or (1,) * len(self.hats), strict=True))

    @property
    def odds_by_seat(self) -> list[Odds]:
        own, usual = dict(self.wears), self.odds
        return [own.get(seat, usual) for seat in range(self.seats)]

    @property
    def wearers(self) -> dict[Odds, list[int]]:
        """Groups the seats that have hats or odds of their own."""
        seats = dict[Odds, list[int]]()
        for seat, odds in self.wears:
            seats.setdefault(odds, []).append(seat)
        return seats

    def with_wears(self, wears: Iterable[tuple[int, Odds]]) -> Self:
        """A seat that is dealt as the rest are, or is no longer there, needs no line."""
        usual, own = self.odds, sorted(dict(wears).items())
        kept = ((seat, odds) for seat, odds in own if odds != usual and seat < self.seats)
        return replace(self, wears=tuple(kept))

    def text(self) -> str:
        lines = [f"title: {self.title}"] if self.title else []
        lines += [f"story: {line}" for line in self.story.splitlines()]
        lines += [f"seats: {self.seats}", self.dealing()]
        has_gaps = not self.numbered and self.hats[-1] >= len(self.hats)
        lines += [_FIXED] * has_gaps
        lines += [f"cycle: {', '.join(map(str, self.cycles))}"] if self.cycles else []
        for odds, seats in self.wearers.items():
            who = ", ".join(str(seat + 1) for seat in seats)
            lines.append(f"{who} {'wear' if seats[1:] else 'wears'} {self._listed(odds)}")
        lines += [f"given: {given.text}" for given in self.givens]
        lines.append(f"sees: {self.shape}")
        for seat, seen in self.sights:
            lines.append(
                f"{seat + 1} sees {', '.join(str(other + 1) for other in seen) or 'nobody'}"
            )
        lines += [f"{seat + 1} is told {what.text}" for seat, what in self.told]
        return "\n".join([*lines, *self._speaking()])

    def text_with_hats(self, typed: str) -> str:
        """Writes the puzzle with other hats, which are dealt in the same way."""
        key = "hats" if self.levels else self.dealing().partition(":")[0]
        items = [" ".join(item.split()) for item in typed.split(",")]
        renamed = dict[str, str]()
        if len(items) == len(self.hats) and key != "deals" and not self.numbered:
            # One hat takes the place of each, so the amounts and the clues follow it.
            new = [item.split(" ")[-1].lower() for item in items]
            old = [self.word(hat).lower() for hat in self.hats]
            renamed = {a: b for a, b in zip(old, new, strict=True) if a not in new and b.isalpha()}
            if self.amounts and all(map(str.isalpha, items)):
                items = [f"{n} {item}" for n, item in zip(self.amounts, items, strict=True)]
        givens = tuple(Expression(_respelt(given.text, renamed)) for given in self.givens)
        told = tuple((seat, Expression(_respelt(what.text, renamed))) for seat, what in self.told)
        said = tuple(replace(each, about=_respelt(each.about, renamed)) for each in self.statements)
        lines = replace(self, givens=givens, told=told, statements=said).text().split("\n")
        lines = [_with_worn_renamed(each, renamed) for each in lines]
        hats = f"{key}: {', '.join(items)}"
        return "\n".join(
            hats if each == self.dealing() else each for each in lines if each != _FIXED
        )

    def with_capitals(self, formula: str) -> str:
        return _respelt(formula, {name.lower(): name for name in self.names})

    def word(self, hat: int) -> str:
        return hat_word(hat, self.names, numbered=self.numbered)

    def with_names(self, names: Sequence[str]) -> Self:
        """The first few colours need no names, and so are stored as they always were."""
        own = () if tuple(names) == COLOURS[: len(names)] else tuple(names)
        return replace(self, hats=tuple(range(len(names))), names=own, numbered=False)

    def _speaking(self) -> list[str]:
        order = "in turn" if self.in_turn else "at once"
        if self.talks:
            return [f"talk: {order}"]
        if self.is_for_logicians:
            asked = self.asks + 1 if isinstance(self.asks, int) else self.asks
            return [*map(Statement.text, self.statements), *[f"ask: {asked}"] * bool(asked)]
        lines = [f"answers: {order}", *["pass: yes"] * self.may_pass]
        lines += ["repeat: no"] * (not self.may_repeat)
        return (
            [*lines, f"{'win' if self.is_win else 'score'}: {self.goal.text}"]
            if self.goal
            else lines
        )

    def dealing(self) -> str:
        if self.levels:
            return f"stacks: {self.levels}"
        if self.dealer == "deals":
            return "deals: " + ", ".join(" ".join(map(self.word, deal)) for deal in self.deals)
        is_fair = self.dealer == "odds" and set(self.amounts) <= {1}
        return f"{'hats' if is_fair else self.dealer}: {self._listed(self.odds)}"

    def _listed(self, odds: Odds) -> str:
        hats, times = [hat for hat, __ in odds], " x " if self.numbered else " "
        if any(amount != 1 for __, amount in odds):
            return ", ".join(f"{amount}{times}{self.word(hat)}" for hat, amount in odds)
        is_range = self.numbered and hats[-1] - hats[0] == len(hats) - 1
        return f"{hats[0]}..{hats[-1]}" if is_range else ", ".join(map(self.word, hats))


def _respelt(text: str, names: Mapping[str, str]) -> str:
    return re.sub(r"\w+", lambda word: names.get(word[0], word[0]), text)


def _with_worn_renamed(line: str, names: Mapping[str, str]) -> str:
    found = re.fullmatch("([0-9, ]+ wears? )(.+)", line)
    return found[1] + _respelt(found[2].lower(), names) if found else line


def require_fit(outline: Outline) -> None:
    """A puzzle's text must fit the form in which it is edited."""
    require_short_words(outline)
    require_short(len(outline.text()))


def require_short(length: int) -> None:
    if length > LONGEST_TEXT:
        raise PuzzleError(
            _(
                "A puzzle can have up to {most:,} characters, not {length:,}.",
                most=LONGEST_TEXT,
                length=length,
            )
        )


def require_short_words(outline: Outline) -> Outline:
    if len(outline.title) > LONGEST_TITLE:
        raise PuzzleError(_("A title can have up to {most} characters.", most=LONGEST_TITLE))
    if len(outline.story) > LONGEST_STORY:
        raise PuzzleError(_("A story can have up to {most} characters.", most=LONGEST_STORY))
    return outline
