"""Shows a record board: its places, the marks to pass among them, and its history."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from bot.panels.plans import ids as plan_ids
from bot.panels.plans.ids import PlanVerb
from bot.panels.plans.screens import about
from bot.panels.records.rules import MOST_SHORT_PARTS, Division, Entry, Place, Standings
from bot.screens import numbers, user_text, words
from bot.screens.parts import Button, Part, Row, Screen, Style
from bot.screens.pictures import palette
from puzzles.hats.plans.problem import Grade, Problem
from puzzles.hats.solver.blind import blind_plan
from puzzles.language import N_, _, ngettext

NAMES = {Division.SHORT: N_("Short board"), Division.OPEN: N_("Open board")}
OURS, BEST_KNOWN = N_("Oddhat's best"), N_("Best known")
LEADS_LISTED = 4
_LEADS = {
    (Division.SHORT,): N_("🏆 **It leads the Short board here!**"),
    (Division.OPEN,): N_("🏆 **It leads the Open board here!**"),
    (*Division,): N_("🏆 **It leads both boards here!**"),
}


class Mark(NamedTuple):
    emoji: str
    name: str
    mean: Fraction


def marks(problem: Problem, ours: str = OURS) -> list[Mark]:
    """The highest comes first. Where Oddhat's plan is proved best, that mark stands for both."""
    rules = problem.rules
    return [
        Mark("🧱", _("No plan can beat"), problem.bound),
        *([] if problem.is_proved else [Mark("🎩", _(ours), problem.score)]),
        Mark("🙈", _("Guessing blindly"), blind_plan(rules)[1].mean(rules)),
    ]


def figure(problem: Problem, mean: Fraction) -> str:
    """Records turn on small gains, so a chance has more decimals than elsewhere."""
    return numbers.percent(mean, decimals=3) if problem.rules.score.is_win else about.in_full(mean)


def parts(size: int) -> str:
    return words.unbroken(ngettext("{n:,} part", "{n:,} parts", size))


def held(problem: Problem, entry: Entry) -> str:
    return words.dotted(entrant(entry), figure(problem, entry.mean), parts(entry.size))


def entrant(entry: Entry) -> str:
    return user_text.name(entry.entrant.name) if entry.entrant.is_known else _("(deleted)")


def button(target_id: str) -> Button:
    return Button(_("Boards"), plan_ids.plan(target_id, PlanVerb.BOARD, Division.SHORT))


def what_it_takes(division: Division) -> str:
    if division is Division.OPEN:
        return _("-# Any plan can enter. A higher score comes first, and then a smaller plan.")
    return _(
        "-# For plans of up to {most} parts, which is about a dozen plain rules. A higher score "
        "comes first, and then a smaller plan.",
        most=MOST_SHORT_PARTS,
    )


def listing(problem: Problem, places: Sequence[Place], to_pass: Sequence[Mark]) -> str:
    """A mark stands above the plans that only reach it."""
    lines = [
        (mark.mean, True, f"{mark.emoji} *{mark.name}* · {figure(problem, mark.mean)}")
        for mark in to_pass
    ]
    for rank, entry in places:
        score = words.dotted(figure(problem, entry.mean), parts(entry.size))
        lines.append((entry.mean, False, words.ranked(rank, entrant(entry), score, medal=False)))
    return words.lines(*(line for *__, line in sorted(lines, key=lambda n: n[:2], reverse=True)))


def board(
    target_id: str,
    heading: str,
    problem: Problem,
    standings: Standings,
    to_pass: Sequence[Mark],
    more: Sequence[Part] = (),
) -> Screen:
    division, own = standings.division, standings.own
    shown = [*standings.top, *([own] if own and own not in standings.top else [])]
    history = [
        f"-# {words.dotted(words.when(lead.set_at), held(problem, lead))}"
        for lead in standings.leads[:LEADS_LISTED]
    ]
    count = ngettext("{n:,} entrant", "{n:,} entrants", standings.entrants)
    other = next(each for each in Division if each is not division)
    buttons = [
        Button(_(NAMES[other]), plan_ids.plan(target_id, PlanVerb.BOARD, other), Style.CHOICE),
        Button(_("The puzzle"), plan_ids.plan(target_id, PlanVerb.OPEN)),
    ]
    text = [
        words.lines(
            heading, f"**🏆 {words.dotted(_(NAMES[division]), count)}**", what_it_takes(division)
        ),
        listing(problem, shown, to_pass),
        *([words.lines(_("**How the record fell**"), *history)] if history else []),
    ]
    return Screen([*text, *more, Row(buttons)], palette.VIOLET)


def record(problem: Problem, entry: Entry, ours: Fraction | None) -> str:
    """Anyone can copy Oddhat's plan, so a tie says that it is one, unless `ours` is a secret."""
    return words.dotted(
        held(problem, entry), _("only ties with Oddhat") if entry.mean == ours else None
    )


def entered(grade: Grade, led: Sequence[Division], ours: Fraction | None) -> str | None:
    """Says which boards a plan can enter, and whether it leads on them."""
    if not grade.exact:
        return None
    if grade.size <= MOST_SHORT_PARTS:
        size = _(
            "It has {parts}, which suits both boards. Your best plan counts.",
            parts=parts(grade.size),
        )
    else:
        size = _(
            "It has {parts}, so it is for the Open board. The Short board takes up to {most}.",
            parts=parts(grade.size),
            most=MOST_SHORT_PARTS,
        )
    lead = _(_LEADS[tuple(led)]) if led else None
    return words.lines(_("That ties with my own best.") if grade.mean == ours else lead, size)
