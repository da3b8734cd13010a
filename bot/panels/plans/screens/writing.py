"""Shows the form for typing a plan, and the screens for tapping one out case by case."""

from bot.games.hats import colours, formula_words
from bot.games.hats.colours import named
from bot.games.hats.describing import deal_picture, key
from bot.panels.plans import ids
from bot.panels.plans.ids import PlanVerb
from bot.screens import user_text, words
from bot.screens.parts import Button, Form, Part, Row, Screen, Style, rows
from bot.screens.pictures import palette
from puzzles import PuzzleError
from puzzles.hats.formulas.tidying import LONGEST_PLAN
from puzzles.hats.model.rules import PASS, Deal, Rules, Situation
from puzzles.hats.plans import tapping
from puzzles.hats.plans.problem import Problem, as_cards
from puzzles.hats.text.validating import Puzzle
from puzzles.language import _

MOST_DEALS_SEARCHED, MOST_DEALS_LISTED = 1000, 16


def form(target: str, problem: Problem, draft: str) -> Form:
    outline = problem.puzzle.outline
    one, other = (outline.word(outline.hats[place]) for place in (0, -1))
    return Form(
        ids.plan(target, PlanVerb.TYPED),
        _(problem.title),
        _("Your team's plan"),
        LONGEST_PLAN,
        example=f"If I see {other}, say {other}.\nOtherwise say {one}.",
        text=draft,
        many_lines=True,
    )


def tapped_plan(problem: Problem, taps: str) -> str:
    """`taps` has a digit for each situation: the place of its answer among the legal ones."""
    rules = problem.rules
    return tapping.written(rules, [rules.answers[int(tap)] for tap in taps])


def tap(target: str, problem: Problem, taps: str) -> Screen:
    rules = problem.rules
    situations = tapping.situations(rules)
    if situations is None:
        raise PuzzleError(_("This puzzle has too many situations to tap. Use **Type**."))
    undo = [Button(_("Undo"), ids.plan(target, PlanVerb.ANSWER, taps[:-1]))] if taps else []
    if len(taps) == len(situations):
        send = Button(_("Grade it"), ids.plan(target, PlanVerb.TAPPED, taps), Style.GO)
        plan = user_text.code_block(tapped_plan(problem, taps), 3000)
        return Screen(
            [
                words.lines(
                    _("### Your plan"),
                    _(
                        "-# Before each arrow are the hats that the seat sees, and after it is "
                        "what it says."
                    ),
                    plan,
                ),
                Row([send, *undo]),
            ],
            palette.VIOLET,
        )
    at = situations[len(taps)]
    answers = [
        Button(label, ids.plan(target, PlanVerb.ANSWER, f"{taps}{place}"), Style.CHOICE, emoji)
        for place, (label, emoji) in enumerate(colours.button(rules, a) for a in rules.answers)
    ]
    question = _question(problem.puzzle, at)
    parts: list[Part] = [
        words.lines(
            f"### {_(problem.title)}",
            _("-# Question {number} of {all}", number=len(taps) + 1, all=len(situations)),
        ),
        deal_picture(
            rules, at.seen, at.heard, _("What seat {seat} sees.", seat=at.seat + 1), lit=at.seat
        ),
        question,
        *rows([*answers, *undo], widest=3),
    ]
    return Screen(parts, palette.VIOLET)


def _named(rules: Rules, hat: int) -> str:
    return f"**{hat}**" if rules.numbered else colours.hat(rules, hat)


def _fitting(rules: Rules, at: Situation) -> list[Deal]:
    """List the deals that the seat can't rule out, if they are few enough."""
    if rules.deck is None or len(rules.deck) > MOST_DEALS_SEARCHED:
        return []
    fits = [deal for deal in rules.deck if rules.situation(at.seat, deal, at.heard) == at]
    return fits if len(fits) <= MOST_DEALS_LISTED else []


def _question(puzzle: Puzzle, at: Situation) -> str:
    rules, fits = puzzle.rules, _fitting(puzzle.rules, at)
    clues = [what.text for seat, what in puzzle.outline.told if seat == at.seat]
    return words.lines(
        _("You are **seat {seat}**.", seat=at.seat + 1),
        *(_seen(rules, seat, hat) for seat, hat in at.seen.items()),
        None if at.seen else _("You see no hats."),
        *(
            _("Seat {seat} passed.", seat=seat)
            if said == PASS
            else _("Seat {seat} said {colour}.", seat=seat, colour=_named(rules, said))
            for seat, said in enumerate(at.heard, 1)
        ),
        *(
            _("You are told {what}: **{value}**.", what=formula_words.told(text), value=value)
            for text, value in zip(clues, at.told, strict=True)
        ),
        _("👉 **What do you say?**"),
        _(
            "-# The hats, from seat 1, could be {deals}. {key}",
            deals=as_cards(rules, fits),
            key=key(rules),
        )
        if fits
        else None,
    )


def _seen(rules: Rules, seat: int, hat: int) -> str:
    if rules.score.levels:
        stack = [named(colour) for colour in colours.stack(rules, hat)]
        return _(
            "Seat {seat}'s stack, from level 0, is {hats}.", seat=seat + 1, hats=words.listed(stack)
        )
    return _("Seat {seat} wears {colour}.", seat=seat + 1, colour=_named(rules, hat))
