"""Shows a deal on which a shown plan does worst, seat by seat, so that an answer can be mended."""

from bot.games.hats import colours, figures
from bot.panels.plans.rules import MOST_EXCEPTIONS, Move
from bot.panels.plans.screens import situations
from bot.panels.plans.screens.frame import Frame
from bot.screens import words
from bot.screens.parts import Part, Row, Screen, Style, rows
from bot.screens.pictures import palette
from puzzles.hats.games.team import Played
from puzzles.hats.learning.lesson import Example
from puzzles.hats.learning.playing import can_be_an_exception
from puzzles.hats.model.rules import PASS
from puzzles.language import _

MOST_SEATS, SEATS_OF_A_CROWD = 10, 4


def deal(frame: Frame, number: int) -> Screen:
    rules, deals = frame.problem.rules, frame.plan.worst_deals
    number %= len(deals)
    hats, answers = deals[number]
    marks = [
        "▫️" if said == PASS else "✅" if rules.score.is_right(hat, said) else "❌"
        for hat, said in zip(hats, answers, strict=True)
    ]
    wrong_first = sorted(range(rules.seats), key=lambda seat: marks[seat] != "❌")
    seats = sorted(wrong_first[: MOST_SEATS if rules.seats <= MOST_SEATS else SEATS_OF_A_CROWD])
    lines = [
        f"{marks[seat]} {situations.in_brief(rules, rules.situation(seat, hats, answers))} → "
        f"**{colours.answer(rules, answers[seat])}**"
        for seat in seats
    ]
    buttons = [
        frame.button(
            _("Seat {seat}", seat=seat + 1),
            Move.MEND,
            number * rules.seats + seat,
            Style.PLAIN if marks[seat] == "✅" else Style.CHOICE,
        )
        for seat in seats
    ]
    onward = [frame.button(_("Another deal"), Move.DEAL, number + 1)] if deals[1:] else []
    parts: list[Part] = [
        _("### 🔍 A deal that it loses") if rules.score.is_win else _("### 🔍 An unlucky deal"),
        figures.revealed(rules, Played(hats, answers)),
        words.lines(*lines, words.and_more(rules.seats - len(seats))),
        _("👉 **Who should have said something else?**"),
        *rows(buttons, widest=4),
        Row([*onward, frame.button(_("Back"), Move.LOOK)]),
    ]
    return Screen(parts, palette.VIOLET)


def how_far(frame: Frame, example: Example) -> Screen:
    rules = frame.problem.rules
    assert example.answer is not None
    is_small = can_be_an_exception(rules, example.at)
    has_room = is_small and len(frame.teaching.taught.exceptions) < MOST_EXCEPTIONS
    text = words.lines(
        f"### {situations.in_brief(rules, example.at)} → {colours.answer(rules, example.answer)}",
        _("**Only here** adds this one exception to your plan.") if has_room else None,
        _("**A new idea** starts again from this answer, with a few fresh questions."),
    )
    buttons = [frame.button(_("A new idea"), Move.NEW_IDEA, example.answer, Style.CHOICE)]
    if has_room:
        buttons.insert(
            0, frame.button(_("Only here"), Move.ONLY_HERE, example.answer, Style.CHOICE)
        )
    return Screen([text, Row([*buttons, frame.button(_("Back"), Move.LOOK)])], palette.VIOLET)
