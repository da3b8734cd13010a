"""Tap builds a plan rule by rule, from menus."""

from functools import partial

from bot.games.hats import colours
from bot.panels.plans import ids
from bot.panels.plans.ids import PlanVerb
from bot.panels.plans.picks import CLEAR, UNDO, Picks
from bot.screens import words
from bot.screens.paging import Page
from bot.screens.parts import MENU_SIZE, Button, Menu, Part, Row, Screen, Style, rows
from bot.screens.pictures import palette
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans import tapping
from puzzles.hats.plans.building import Built, Question, build
from puzzles.hats.plans.problem import Problem
from puzzles.hats.plans.rule import Check, Rule, Term
from puzzles.hats.plans.wording import plan_words, rule_words
from puzzles.language import _

MOST_BUTTONS = 3
LONGEST_BUTTON = 14


def panel(target: str, problem: Problem, picks: Picks, page: int = 0) -> Screen:
    rules = problem.rules
    built = build(rules, picks.current)
    question = built.question
    so_far = [question.so_far] if question and question.so_far else []
    said = plan_words([*built.plan, *so_far], rules)
    is_ready = bool(built.plan) and not so_far and (rules.may_pass or not built.open_seats)
    parts: list[Part] = [
        words.lines(
            _("### 📜 Build a plan"),
            _("-# Each seat follows the first rule that fits it."),
            words.numbered(*said[: len(built.plan)]),
        )
    ]
    if note := f"✏️ *{said[-1].replace('….', '…')}*" if so_far else _advice(built, rules):
        parts.append(note)
    pick_id = ids.plan(target, PlanVerb.PICK, f"{picks.stamp}.")
    if question:
        parts.append(words.lines(f"👉 **{question.text}**", *_notes(question, rules)))
        parts += _choices(target, question, pick_id, page)
    buttons = []
    if is_ready:
        buttons.append(
            Button(_("Grade it"), ids.plan(target, PlanVerb.BUILT, picks.stamp), Style.GO)
        )
    if picks.stored:
        buttons.append(Button(_("Undo"), f"{pick_id}:{UNDO}"))
    if built.plan:
        buttons.append(Button(_("Start again"), f"{pick_id}:{CLEAR}"))
    if not so_far and tapping.situations(rules):
        buttons.append(Button(_("Case by case"), ids.plan(target, PlanVerb.ANSWER, "")))
    return Screen([*parts, *(rows(buttons, widest=3) if buttons else [])], palette.VIOLET)


def _advice(built: Built, rules: Rules) -> str | None:
    if not built.plan:
        odd = Check(Term("count", rules.hats[-1], "see"), "odd")
        rule = Rule(
            "all", Term("number" if rules.score.levels else "hat", rules.answers[0]), (odd,)
        )
        return _("A rule goes like this: *{rule}*", rule=rule_words(rule, rules))
    if not built.open_seats:
        return None
    if rules.may_pass:
        return _("-# A seat that no rule fits will pass.")
    if built.question is None:
        return _("There is no room for more rules. **Undo** one, and end with an **Always** rule.")
    if len(built.open_seats) == rules.seats:
        return _("-# Nobody may pass, so finish with an **Always** rule for everyone.")
    return _(
        "-# Nobody may pass, so finish with an **Always** rule for {seats}.",
        seats=words.seats([seat - 1 for seat in built.open_seats]),
    )


def _notes(question: Question, rules: Rules) -> list[str]:
    keys, notes = " ".join(question.labels_by_key), []
    if "ahead" in keys or "behind" in keys:
        notes.append(
            _("-# The seat ahead has the next number, and the seat behind the one before.")
        )
    if not rules.numbered and any(word in keys for word in ("total", "balance", "lowest", "after")):
        notes.append(_("-# Colours count as numbers: {values}.", values=colours.values(rules)))
    if "lowest" in keys:
        notes.append(_("-# A missing hat is one that you neither see nor hear."))
    return notes


def _choices(target: str, question: Question, pick_id: str, number: int) -> list[Part]:
    options = [*question.labels_by_key.items()]
    if len(options) <= MOST_BUTTONS and all(len(label) <= LONGEST_BUTTON for __, label in options):
        return [Row([Button(label, f"{pick_id}:{key}", Style.CHOICE) for key, label in options])]
    page = Page(options, number, MENU_SIZE)
    shown = {key: label[:100] for key, label in page.items}
    if page.pages == 1:
        return [Menu(pick_id, _("Choose one"), shown)]
    turns = page.turns(
        _("Earlier choices"), _("More choices"), partial(ids.plan, target, PlanVerb.PAGE)
    )
    prompt = _("Choose one (list {page} of {pages})", page=page.number + 1, pages=page.pages)
    return [Menu(pick_id, prompt, shown), Row(turns)]
