"""Defines the builder's pages of menus. Each option is the outline that it would give."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil

from bot.features.puzzles import logic_pages
from bot.features.puzzles.controls import Choice, Controls, Focus, Ticks
from bot.games.hats.colours import worded
from bot.screens.parts import MENU_SIZE
from puzzles.hats.model.colours import COLOURS
from puzzles.hats.model.outline import Dealer, Expression, Outline
from puzzles.hats.text.validating import sight_of
from puzzles.language import N_, _, ngettext

SEATS = (*range(2, 21), 25, 30, 50, 100)
NUMBERS = (*range(2, 13), 15, 20, 25)
AMOUNTS = (*range(1, 13), 15, 20, 25, 50)


@dataclass(frozen=True)
class Page:
    question: str
    controls: Callable[[Outline, int], Controls]
    """This is given the place that is in focus."""
    for_logicians: str = ""


def in_order(outline: Outline) -> list[str]:
    """A talk has neither a goal nor statements."""
    return [key for key in PAGES if key != GOAL or not outline.talks]


def changed(outline: Outline, page: str, focus: int, control: str, values: list[str]) -> Outline:
    """A menu from before some other change may no longer apply, and then it does nothing."""
    match PAGES[page].controls(outline, focus).get(control), values:
        case Choice(options=options), [value] if value in options:
            return options[value][1]
        case Ticks(labels=labels, outcome=outcome), _:
            return outcome([value for value in values if value in labels])
    return outline


def _seats(outline: Outline, focus: int) -> Controls:
    options = {
        str(seats): (ngettext("{n} seat", "{n} seats", seats), seating(outline, seats))
        for seats in sorted({*SEATS, outline.seats})
    }
    return {"seats": Choice(_("How many seats"), options)}


def seating(outline: Outline, seats: int) -> Outline:
    sights = tuple(
        (seat, tuple(other for other in seen if other < seats))
        for seat, seen in outline.sights
        if seat < seats
    )
    told = tuple(pair for pair in outline.told if pair[0] < seats)
    seated = replace(outline, seats=seats, sights=sights, told=told)
    return logic_pages.within(seated.with_wears(outline.wears))


def _hats(outline: Outline, focus: int) -> Controls:
    dealer = "hats" if outline.dealer == "deals" else outline.dealer
    kinds = {
        f"c{count}": (
            ngettext("{n} colour", "{n} colours", count),
            _dealing(replace(outline, names=()), dealer, tuple(range(count)), numbered=False),
        )
        for count in range(2, len(COLOURS) + 1)
    } | {
        f"n{last}": (
            _("Numbers from 1 to {last}", last=last),
            _dealing(replace(outline, names=()), dealer, tuple(range(1, last + 1)), numbered=True),
        )
        for last in NUMBERS
    }
    labels: dict[Dealer, str] = {
        "hats": _("Fair: every kind is as likely"),
        "odds": _("Loaded: some kinds are likelier"),
        "bag": _("From a bag, and not put back"),
    }
    dealers = {
        str(each): (label, _dealing(outline, each, outline.hats, numbered=outline.numbered))
        for each, label in labels.items()
    }
    differs = bool(outline.wears) and outline.dealer == "hats"
    if differs or (2 < len(outline.hats) <= MENU_SIZE and not outline.levels):
        fair = replace(dealers["hats"][1], wears=(), cycles=())
        fewer = outline if differs else fair.with_wears([(0, fair.odds[:2])])
        dealers["seats"] = (_("Seat by seat: some have fewer"), fewer)
    if differs:
        dealers["hats"] = (labels["hats"], fair)
    controls: Controls = {
        "kinds": Choice(_("Which hats"), kinds),
        "dealer": Choice(_("How they are dealt"), dealers),
    }
    if outline.amounts and len(outline.hats) <= MENU_SIZE:
        names = [worded(outline.word(hat)) for hat in outline.hats]
        labelled = [_("Change the amount of {hat}", hat=name) for name in names]
        controls["hat"] = Focus(_("Which hat to change"), labelled)
        controls["amount"] = _amount(outline, min(focus, len(names) - 1), names)
    elif differs and max(len(outline.hats), outline.seats) <= MENU_SIZE:
        controls |= _wearing(outline, min(focus, outline.seats - 1))
    return controls


def _wearing(outline: Outline, wearer: int) -> Controls:
    own = dict(outline.odds_by_seat[wearer])

    def wearing(values: Sequence[str]) -> Outline:
        odds = tuple((hat, own.get(hat, 1)) for hat in sorted(map(int, values)))
        return outline.with_wears([*outline.wears, (wearer, odds or outline.odds)])

    seats = [_("Change what seat {seat} wears", seat=seat + 1) for seat in range(outline.seats)]
    hats = {str(hat): _("May wear {hat}", hat=worded(outline.word(hat))) for hat in outline.hats}
    return {
        "wearer": Focus(_("Which seat to change"), seats),
        "worn": Ticks(_("What this seat may wear"), hats, [*map(str, own)], wearing),
    }


def _dealing(outline: Outline, dealer: Dealer, hats: tuple[int, ...], *, numbered: bool) -> Outline:
    if (dealer, hats, numbered) == (outline.dealer, outline.hats, outline.numbered):
        return outline
    amounts = {
        "odds": (2, *[1] * (len(hats) - 1)),
        "bag": (ceil(outline.seats / len(hats)),) * len(hats),
    }.get(dealer, ())
    plain = replace(outline, deals=(), levels=0, cycles=(), wears=())
    return replace(plain, dealer=dealer, hats=hats, amounts=amounts, numbered=numbered)


def _amount(outline: Outline, place: int, names: Sequence[str]) -> Choice:
    before, after = outline.amounts[:place], outline.amounts[place + 1 :]
    options = {
        str(amount): (
            f"{amount} × {names[place]}",
            replace(outline, amounts=(*before, amount, *after)),
        )
        for amount in AMOUNTS
    }
    return Choice(_("How many"), options)


def _sight(outline: Outline, focus: int) -> Controls:
    seats = outline.seats
    walled = tuple((seat, tuple(range(seat + 1, seats - 1))) for seat in range(seats - 2))
    plain = replace(outline, sights=())
    shapes = {
        "room": (_("A room: all see each other"), replace(plain, shape="room")),
        "line": (_("A line: each sees those ahead"), replace(plain, shape="line")),
        "ring": (_("A circle: each sees two neighbours"), replace(plain, shape="ring")),
        "nobody": (_("The dark: nobody sees anything"), replace(plain, shape="nobody")),
    }
    if 2 < seats <= MENU_SIZE:
        label = _("A line, with the last behind a wall")
        shapes["wall"] = (label, replace(outline, shape="nobody", sights=walled))
    controls: Controls = {"shape": Choice(_("How they stand"), shapes)}
    if not 1 < seats <= MENU_SIZE:
        return controls
    viewer = min(focus, seats - 1)

    def seeing(values: Sequence[str]) -> Outline:
        sights = dict(outline.sights) | {viewer: tuple(sorted(int(value) - 1 for value in values))}
        return replace(outline, sights=tuple(sorted(sights.items())))

    numbers = range(1, seats + 1)
    labels = [_("Change what seat {seat} sees", seat=seat) for seat in numbers]
    controls["viewer"] = Focus(_("Which seat to change"), labels)
    controls["seen"] = Ticks(
        _("Seat {seat} sees nobody", seat=viewer + 1),
        {str(seat): _("Sees seat {seat}", seat=seat) for seat in numbers if seat != viewer + 1},
        [str(other + 1) for other in sight_of(outline)[viewer]],
        seeing,
    )
    return controls


def _answers(outline: Outline, focus: int) -> Controls:
    kind: Controls = {"kind": logic_pages.kind(outline)}
    if outline.is_for_logicians:
        return kind | logic_pages.speaking(outline)
    free = replace(outline, may_repeat=True)
    order = {
        "once": (_("All at once"), replace(free, in_turn=False)),
        "turn": (_("In turn, and everyone hears"), replace(free, in_turn=True)),
    }
    if len(outline.hats) >= outline.seats and not outline.levels:
        strict = replace(outline, in_turn=True, may_pass=False, may_repeat=False)
        order["new"] = (_("In turn, with no answer said twice"), strict)
    passing = {
        "guess": (_("Everyone must guess"), replace(outline, may_pass=False)),
        "pass": (_("A seat may pass"), replace(free, may_pass=True)),
    }
    return kind | {
        "order": Choice(_("When they answer"), order),
        "pass": Choice(_("Passing"), passing),
    }


def _goal(outline: Outline, focus: int) -> Controls:
    if outline.is_for_logicians:
        return {} if outline.talks else logic_pages.statements(outline, focus)

    def win(text: str) -> Outline:
        return replace(outline, is_win=True, goal=Expression(text))

    def score(text: str) -> Outline:
        return replace(outline, is_win=False, goal=Expression(text))

    options = {
        "one": (_("Win if anyone is right"), win("right >= 1")),
        "safe": (
            _("Win if someone is right and nobody is wrong"),
            win("right >= 1 and wrong == 0"),
        ),
        "most": (_("Win if more than half are right"), win("2 * right > n")),
        "nearly": (_("Win if all but one are right"), win("right >= n - 1")),
        "all": (_("Win if everyone is right"), win("right == n")),
        "exact": (_("Win if exactly one is right"), win("right == 1")),
        "each": (_("A point for each right guess"), score("right")),
        "fine": (_("+1 for a right guess, -1 for a wrong one"), score("right - wrong")),
        "steep": (_("+1 for a right guess, -2 for a wrong one"), score("right - 2 * wrong")),
    } | {
        f"least{n}": (_("Win if at least {count} are right", count=n), win(f"right >= {n}"))
        for n in range(2, min(outline.seats - 1, 12))
    }
    return {"goal": Choice(_("What wins"), options)}


def _clues(outline: Outline, focus: int) -> Controls:
    facts = {"mixed": (_("All know that the hats aren't all alike"), "max(hats) != min(hats)")}
    if outline.numbered:
        facts["even"] = (_("All know that the total is even"), "sum(hats) % 2 == 0")
        secrets = {
            "sum": (_("Seat 1 is told the total"), "sum(hats)"),
            "max": (_("Seat 1 is told the highest hat"), "max(hats)"),
        }
    else:
        hat, count = worded(word := outline.word(outline.hats[0])), f"count(hats, {word.lower()})"
        for n in range(1, min(outline.seats, 4)):
            label = ngettext(
                "All know that at least {n} is {hat}",
                "All know that at least {n} are {hat}",
                n,
                hat=hat,
            )
            facts[f"least{n}"] = (label, f"{count} >= {n}")
        secrets = {"count": (_("Seat 1 is told how many are {hat}", hat=hat), count)}
    givens = {"none": (_("No clue for everyone"), replace(outline, givens=()))} | {
        value: (label, replace(outline, givens=(Expression(text),)))
        for value, (label, text) in facts.items()
    }
    told = {"untold": (_("Nobody is told a secret"), replace(outline, told=()))} | {
        value: (label, replace(outline, told=((0, Expression(text)),)))
        for value, (label, text) in secrets.items()
    }
    return {"given": Choice(_("A clue for everyone"), givens), "told": Choice(_("A secret"), told)}


FIRST, HATS, ANSWERS, GOAL, LAST = "seats", "hats", "answers", "goal", "finish"
PAGES = {
    FIRST: Page(N_("How many people wear hats?"), _seats),
    HATS: Page(N_("Which hats are there, and how are they dealt?"), _hats),
    "sight": Page(N_("Who sees whom?"), _sight),
    ANSWERS: Page(N_("Who is it for, and how do they answer?"), _answers),
    GOAL: Page(N_("What wins?"), _goal, N_("What do they say?")),
    "clues": Page(N_("Do they get any clues? Most puzzles have none."), _clues),
    LAST: Page(N_("Give it a title, and publish it."), lambda outline, focus: {}),
}
"""The pages are in order, and their keys are in button ids."""
