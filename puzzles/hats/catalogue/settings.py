"""The settings in which riddles are made: each deals a small deck, with no statements yet."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import product
from typing import Literal

from puzzles.chance import Draws
from puzzles.hats.catalogue.guesses import Guess
from puzzles.hats.model.colours import COLOURS
from puzzles.hats.model.outline import Expression, Outline
from puzzles.language import N_


@dataclass(frozen=True)
class Setting:
    title: str
    """The title and the story are English, and are translated where they are shown."""
    story: str
    deal: Callable[[Draws, int], Outline]
    """This is given the most deals that are wanted. If it returns more, it is asked again."""
    too_often: Mapping[Guess, int]
    """The statements lead to these guesses, so their answers are kept only once in so many times.

    The numbers come from trying each guess on a large sample, so a change to `deal` needs new ones.
    """
    facts: Callable[[Outline], list[str]]
    """At the top levels, statements speak of these. Each has words in the setting's telling."""

    def outline(self, draws: Draws, most: int) -> Outline:
        dealt = self.deal(draws, most)
        asks: int | Literal["all"] = "all" if dealt.asks is None else dealt.asks
        return replace(dealt, title=self.title, story=self.story, asks=asks)


def _asked(draws: Draws, most: int) -> int | None:
    """A small deck can seldom be narrowed to one deal, so there it is enough to find one hat."""
    return draws.below(2) if most < 12 else None


def _bag(draws: Draws, most: int) -> Outline:
    """With no clue, the statements would nearly always lead to three hats alike."""
    seats = 3
    hats = tuple(sorted(draws.shuffled(range(6), 3)))
    amounts = tuple(draws.choice([1, 2, 2, 2, 3]) for __ in hats)
    one, other, third = (COLOURS[hat] for hat in draws.shuffled(hats))
    clues = [
        f"count(hats, {one}) >= 1",
        f"count(hats, {one}) >= count(hats, {other})",
        f"hat[{1 + draws.below(seats)}] != {draws.choice([one, other, third])}",
        "hat[{}] != hat[{}]".format(*sorted(draws.shuffled(range(1, seats + 1), 2))),
    ]
    givens = tuple(map(Expression, draws.shuffled(clues, 1 + (most < 12) + draws.below(2))))
    outline = Outline(seats, "bag", amounts=amounts, givens=givens, asks=_asked(draws, most))
    outline = outline.with_names([COLOURS[hat] for hat in hats])
    if draws.below(2):
        return outline
    others = ([other for other in range(seats) if other != seat] for seat in range(seats))
    sights = tuple(
        (seat, tuple(sorted(draws.shuffled(seen, 1 + draws.below(len(seen))))))
        for seat, seen in enumerate(others)
    )
    return replace(outline, shape="nobody", sights=sights)


def _numbers(draws: Draws, count: int, latest_start: int = 4) -> tuple[int, ...]:
    """The numbers have gaps, since in an unbroken run the reasoning always starts from an end."""
    low = 1 + draws.below(latest_start)
    return tuple(sorted(draws.shuffled(range(low, low + count + 1 + draws.below(3)), count)))


def _foreheads(draws: Draws, most: int) -> Outline:
    """It asks for every number, since one seat's would too often be the middle one."""
    hats, gap = _numbers(draws, 4 + most // 5 + draws.below(3)), 1 + draws.below(3)
    near = hats[0] + hats[-1]
    totals = draws.shuffled(range(near - 4, near + 5), 3)
    facts = [
        (2, f"max(hats) - min(hats) == {gap}"),
        (2, f"sum(hats) in {sorted(totals[:2])}"),
        (2, f"sum(hats) in {sorted(totals)}"),
        (2, f"sum(hats) in {sorted(totals)}"),
        (3, "2 * max(hats) == sum(hats)"),
    ]
    seats, fact = draws.choice(facts[: 4 if most < 10 else None])
    hats = hats[: most // 3] if seats == 3 else hats
    return Outline(seats, hats=hats, numbered=True, givens=(Expression(fact),))


def _pairs(draws: Draws, most: int, firsts: range, seconds: range, columns: int) -> Outline:
    """The deals are a few cells of a small grid, and each of two seats is told one coordinate."""
    count = most - draws.below(3)
    rows = sorted(draws.shuffled(firsts, count // 2 + draws.below(2)))
    cells = draws.shuffled(product(rows, sorted(draws.shuffled(seconds, columns))), count)
    deals = tuple(sorted(cells, key=lambda cell: cell[::-1]))
    hats = tuple(sorted({number for deal in deals for number in deal}))
    return Outline(2, "deals", hats, deals=deals, numbered=True)


def _date(draws: Draws, most: int) -> Outline:
    first = 1 + draws.below(19)
    return _pairs(draws, most, range(first, first + 10), range(1, 13), max(3, most // 3))


def _card(draws: Draws, most: int) -> Outline:
    return _pairs(draws, most, range(1, 14), range(1, 5), 3 if most < 10 else 4)


def _sums(draws: Draws, most: int) -> Outline:
    # So few products are alike that whoever is told one nearly always knows at once.
    facts = ["hat[1] + hat[2]", "hat[2] - hat[1]", "hat[1] * hat[2]"]
    first, second = draws.shuffled(facts[: 2 if draws.below(3) else None], 2)
    # Small numbers keep products easy. Otherwise they vary, so that no pair is often the answer.
    hats = _numbers(draws, 4 + most // 7 + draws.below(2), 4 if "*" in first + second else 10)
    order = draws.choice(["<", "<="])
    total = hats[0] + hats[-1] - 2 + draws.below(5)
    limits = [
        f"hat[1] + hat[2] <= {total + 1}",
        f"hat[1] + hat[2] >= {total - 1}",
        f"hat[2] - hat[1] <= {2 + draws.below(4)}",
    ]
    givens = [f"hat[1] {order} hat[2]", *draws.shuffled(limits, draws.below(2))]
    told = ((0, Expression(first)), (1, Expression(second)))
    return Outline(
        2,
        hats=hats,
        numbered=True,
        givens=tuple(map(Expression, givens)),
        shape="nobody",
        told=told,
    )


def _island(draws: Draws, most: int) -> Outline:
    eyes = draws.shuffled(["red", "green", "blue"])
    clues = [
        f"count(hats, {eyes[0]}) >= 1",
        f"count(hats, {eyes[1]}) <= 1",
        f"count(hats, {eyes[0]}) >= count(hats, {eyes[1]})",
        f"count(hats, {eyes[2]}) > count(hats, {eyes[1]})",
        f"count(hats, {eyes[2]}) != {1 + draws.below(2)}",
        f"hat[{1 + draws.below(2)}] != {eyes[0]}",
        "hat[1] != hat[2]",
    ]
    givens = tuple(map(Expression, draws.shuffled(clues, 1 + draws.below(3))))
    outline = Outline(3, givens=givens, asks=_asked(draws, most))
    return outline.with_names(sorted(eyes, key=COLOURS.index))


def _of_colours(outline: Outline) -> list[str]:
    return [f"count(hats, {outline.word(hat)}) >= {n}" for hat in outline.hats for n in (1, 2)]


def _of_numbers(outline: Outline) -> list[str]:
    ends = (f"{end}(hats) > {n}" for end in ("min", "max") for n in outline.hats[1:-1])
    return [*ends, "min(hats) % 2 == 0", "max(hats) % 2 == 0"]


def _of_a_date(outline: Outline) -> list[str]:
    later = (f"hat[{n}] > {date[n - 1]}" for date in outline.deals for n in (1, 2))
    return [*dict.fromkeys(later), "hat[1] % 2 == 0"]


def _of_a_card(outline: Outline) -> list[str]:
    return [
        "hat[2] % 2 == 0",
        "hat[2] % 2 == 1",
        "hat[1] > 10",
        "hat[1] in 2..6",
        "hat[1] in 2..10",
    ]


SETTINGS = {
    "bag": Setting(
        N_("Hats from a bag"),
        N_("Each gets a hat from a bag, and can't see their own."),
        _bag,
        {"different": 6, "commonest": 2},
        _of_colours,
    ),
    "foreheads": Setting(
        N_("Numbers on foreheads"),
        N_("Each has a number stuck to their forehead, and can read all but their own."),
        _foreheads,
        {"alike": 4, "closest": 6, "lowest": 2, "highest": 2, "commonest": 2},
        _of_numbers,
    ),
    "date": Setting(
        N_("The secret birthday"),
        N_(
            "A birthday is one of these dates. The first friend is told only its month, and the "
            "second only its day."
        ),
        _date,
        {"commonest": 3, "lonely": 6},
        _of_a_date,
    ),
    "card": Setting(
        N_("The secret card"),
        N_(
            "A card is drawn from these. The first player is told only its suit, and the second "
            "only its number."
        ),
        _card,
        {"first": 2, "last": 2, "lonely": 10},
        _of_a_card,
    ),
    "sums": Setting(
        N_("Two secret numbers"),
        N_("Two whole numbers are hidden. Each friend is told one fact about them."),
        _sums,
        {"first": 3, "last": 2, "widest": 6, "crowded": 2},
        _of_numbers,
    ),
    "island": Setting(
        N_("Eyes on the island"),
        N_(
            "The islanders see each other's eyes, but never their own. A stranger tells them all "
            "something true."
        ),
        _island,
        {"crowded": 4, "lonely": 3, "unnamed": 3},
        _of_colours,
    ),
}
"""A date is a day and then a month, and a card a number and then a suit, each from 1."""
