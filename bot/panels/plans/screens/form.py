"""Shows the form for typing a plan."""

from bot.panels.plans import ids
from bot.panels.plans.ids import PlanVerb
from bot.screens.parts import Button, Form, Offer
from puzzles.hats.formulas.tidying import LONGEST_PLAN
from puzzles.hats.plans.problem import Problem
from puzzles.language import _


def form(target: str, problem: Problem, draft: str) -> Form:
    outline = problem.puzzle.outline
    one, other = (outline.word(outline.hats[place]) for place in (0, -1))
    return Form(
        ids.plan(target, PlanVerb.TYPED),
        _(problem.title),
        _("Your team's plan"),
        LONGEST_PLAN,
        example=f"If I see {other}, say {other}.\nOtherwise say {one}.",
        text=draft[:LONGEST_PLAN],
        many_lines=True,
    )


def from_menus(target: str) -> Offer:
    button = Button(_("Edit plan"), ids.plan(target, PlanVerb.EDIT_PICKED))
    return Offer(_("-# The rules that you once built from menus are kept, as sentences."), button)
