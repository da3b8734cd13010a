"""Asks what a seat would say in one situation, and asks about two answers that disagree."""

from functools import partial

from bot.games.hats import colours, figures
from bot.games.hats.panel import MOST_BUTTONS
from bot.panels.plans.rules import Move
from bot.panels.plans.screens import situations
from bot.panels.plans.screens.frame import Frame
from bot.screens import words
from bot.screens.paging import Page
from bot.screens.parts import MENU_SIZE, Button, Menu, Part, Row, Screen, Style, rows
from bot.screens.pictures import palette
from puzzles.hats.learning.lesson import Example
from puzzles.hats.model.rules import Situation
from puzzles.language import _

BLOCKS = 7
LONG_LESSON = 16


def question(frame: Frame, at: Situation, page: int = 0) -> Screen:
    rules, instead_of = frame.problem.rules, frame.teaching.instead_of
    earlier = next((each for each in frame.lesson.examples if each.at == at), None)
    is_new = earlier is None and instead_of is None
    heading = _("### You are seat {seat} of {seats}", seat=at.seat + 1, seats=rules.seats)
    if instead_of is not None:
        prompt = _(
            "👉 Your plan says **{answer}** here. What would you say instead?",
            answer=colours.answer(rules, instead_of),
        )
    elif earlier and earlier.answer is not None:
        prompt = _(
            "👉 You answered **{answer}** here. What did you mean?",
            answer=colours.answer(rules, earlier.answer),
        )
    else:
        prompt = _("👉 **By your plan, what do you say?**")
    parts: list[Part] = [
        words.lines(heading, _progress(frame) if is_new else None),
        figures.situation(rules, at),
        words.lines(situations.in_full(frame.problem.puzzle, at), prompt),
        *_answers(frame, at, page),
    ]
    if not is_new:
        return Screen([*parts, Row([frame.button(_("Back"), Move.LOOK)])], palette.VIOLET)
    if advice := _advice(frame, at):
        parts.append(advice)
    buttons = [frame.button(_("Skip"), Move.SKIP)]
    if frame.teaching.steps:
        buttons.append(frame.button(_("Undo"), Move.UNDO))
    if any(each.answer is not None for each in frame.lesson.examples):
        buttons.append(frame.button(_("That's enough"), Move.ENOUGH))
    if len(frame.lesson.examples) > 1:
        buttons.append(frame.button(_("Start again"), Move.CLEAR))
    return Screen([*parts, *rows(buttons, widest=3)], palette.VIOLET)


def _progress(frame: Frame) -> str:
    if not frame.lesson.examples:
        return _(
            "Think of a plan for the whole team, and play it for a few turns in different seats. "
            "I'll work out its rules, and try them on every deal."
        )
    full = min(round(frame.lesson.progress * BLOCKS), BLOCKS - 1)
    return _(
        "-# Question {number} · How sure I am: {bar}",
        number=len(frame.lesson.examples) + 1,
        bar="▰" * full + "▱" * (BLOCKS - full),
    )


def _advice(frame: Frame, at: Situation) -> str | None:
    if frame.teaching.taught.wanted > len(frame.lesson.examples):
        return _("-# Your earlier answers still count. For a new plan, press **Start again**.")
    if len(frame.lesson.examples) >= LONG_LESSON and frame.lesson.progress < 1 / 2:
        return _(
            "-# I haven't found a short rule, so I may need every case. **That's enough** grades "
            "what I have, and lets you check your answers."
        )
    return _("-# If your plan would never make those calls, press **Skip**.") if at.heard else None


def _answers(frame: Frame, at: Situation, number: int) -> list[Part]:
    rules = frame.problem.rules
    barred = {frame.teaching.instead_of, *(() if rules.may_repeat else at.heard)}
    faces = {said: colours.button(rules, said) for said in rules.answers if said not in barred}
    if len(faces) <= MOST_BUTTONS:
        buttons = [
            Button(label, frame.id(Move.SAY, said), Style.CHOICE, emoji)
            for said, (label, emoji) in faces.items()
        ]
        return [*rows(buttons, widest=2 if len(buttons) == 4 else 3)] if buttons else []
    page = Page([*faces], number, 4 * MENU_SIZE)
    menus: list[Part] = []
    for first in range(0, len(page.items), MENU_SIZE):
        labels = {str(said): faces[said][0] for said in page.items[first : first + MENU_SIZE]}
        low, *__, high = [*labels.values()] * 2
        prompt = _("Answers from {low} to {high}", low=low, high=high)
        # Menus need different ids, and the editor ignores an empty field.
        menus.append(Menu(f"{frame.id(Move.SAY, '')}{':' * (first // MENU_SIZE)}", prompt, labels))
    turns = page.turns(_("Earlier choices"), _("More choices"), partial(frame.id, Move.PAGE))
    return [*menus, Row(turns)] if turns else menus


def clash(frame: Frame, *examples: Example) -> Screen:
    rules = frame.problem.rules
    parts: list[Part] = [
        _(
            "### 🤔 Was one of these a slip?\nAll your answers but one fit a simple plan, and "
            "these two can't both fit it."
        )
    ]
    buttons = []
    for example in sorted(examples, key=frame.lesson.examples.index):
        assert example.answer is not None
        place = frame.lesson.examples.index(example)
        said = _(
            "**Answer {number}:** {situation} → **{answer}**",
            number=place + 1,
            situation=situations.in_brief(rules, example.at),
            answer=colours.answer(rules, example.answer),
        )
        parts += [said, figures.situation(rules, example.at)]
        label = _("Change answer {number}", number=place + 1)
        buttons.append(frame.button(label, Move.CORRECT, place, Style.CHOICE))
    agree = frame.button(_("Both are right"), Move.AGREE)
    return Screen([*parts, Row(buttons), Row([agree])], palette.VIOLET)
