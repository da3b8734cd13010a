"""The builder: a draft said back in words and drawn, over one page of menus."""

from dataclasses import replace

from bot.features.puzzles import ids, pages, rules
from bot.features.puzzles.controls import Choice, Focus, Ticks
from bot.features.puzzles.ids import BuildVerb, Field, Start
from bot.features.puzzles.pages import PAGES
from bot.features.puzzles.rules import Draft
from bot.features.puzzles.screens import logicians
from bot.features.puzzles.screens.card import CAN_BE_GUESSED
from bot.features.puzzles.shelf import classics
from bot.games.hats import describing
from bot.screens import user_text, words
from bot.screens.parts import Button, Form, Menu, Part, Row, Screen, Style, notice
from bot.screens.pictures import palette
from puzzles import PuzzleError
from puzzles.language import _
from puzzles.puzzle.outline import LONGEST_STORY, LONGEST_TEXT, LONGEST_TITLE, Outline
from puzzles.puzzle.validating import validated


def page(draft: Draft, key: str, focus: int) -> Screen:
    if draft.typed:
        return _refused_text(draft, key)
    outline = draft.outline
    order = pages.in_order(outline)
    key = key if key in order else pages.ANSWERS
    step = PAGES[key]
    try:
        said_back, is_sound = _said_back(outline, key), True
    except PuzzleError as error:
        said_back, is_sound = [_("⚠️ This doesn't work yet. {why}", why=error.shown)], False
    title = user_text.plain(draft.title) if draft.title else _("Your new puzzle")
    story = user_text.plain(draft.story) if draft.story and key == pages.LAST else None
    parts: list[Part] = [
        words.lines(f"### 🧩 {title}", story),
        *said_back,
        _(
            "👉 **{question}** Step {step} of {all}.",
            question=_((outline.is_for_logicians and step.for_logicians) or step.question),
            step=order.index(key) + 1,
            all=len(order),
        ),
        *(
            _menu(outline, key, focus, name, control)
            for name, control in step.controls(outline, focus).items()
        ),
    ]
    if key == pages.FIRST:
        titles = {name: _(each.source.title) for name, each in classics().items()}
        copy = ids.build(BuildVerb.ASK_START, Start.COPY)
        parts.append(Menu(copy, _("Or start from a classic"), titles))
    if key == pages.LAST:
        parts += _finish(draft)
    return Screen([*parts, _onward(draft, key, is_sound=is_sound)], palette.VIOLET)


def form(draft: Draft, field: Field, key: str) -> Form:
    sent, title = ids.build(BuildVerb.TYPED, field, key), _("Your puzzle")
    if field is Field.TITLE:
        return Form(
            sent, title, _("Its title"), LONGEST_TITLE, _("Four behind a wall"), draft.title
        )
    if field is Field.STORY:
        example = _("A wall hides the fourth from the rest.")
        return Form(sent, title, _("Its story"), LONGEST_STORY, example, draft.story, True)
    text = draft.typed or draft.outline.text()
    return Form(sent, title, _("Its text"), LONGEST_TEXT, rules.FIRST_RULES, text, True)


def replace_draft(start: Start, key: str) -> Screen:
    return notice(
        _("You have a draft that isn't published. Starting another replaces it."),
        Button(_("Keep my draft"), ids.build(BuildVerb.OPEN), Style.CHOICE),
        Button(_("Replace it"), ids.build(BuildVerb.START, start, key), Style.DANGER),
    )


def refused_words(why: str, typed: str) -> Screen:
    return notice(words.lines(why, user_text.code_block(typed, LONGEST_STORY)))


def solving() -> Screen:
    text = _(
        "### ⏳ Solving your puzzle…\nI'm looking for its best plan. That takes up to about "
        "{seconds} seconds, once any others are done.\n-# If this never changes, `/puzzle new` "
        "still has your draft.",
        seconds=rules.SECONDS_TO_SOLVE,
    )
    return Screen([text], palette.VIOLET)


def not_published(why: str) -> Screen:
    back = Button(_("Back to my draft"), ids.build(BuildVerb.PAGE, pages.LAST), Style.CHOICE)
    return notice(why, back)


def _said_back(outline: Outline, key: str) -> list[Part]:
    puzzle = validated(replace(outline, lines={}))
    if not outline.is_for_logicians:
        return [describing.facts(puzzle), *describing.who_sees_whom(puzzle.rules)]
    # On the later pages, the statements need the picture's room.
    is_drawn = key not in (pages.ANSWERS, pages.GOAL, pages.LAST)
    picture = describing.who_sees_whom(puzzle.rules) if is_drawn else []
    return [*picture, *logicians.said_back(puzzle)]


def _refused_text(draft: Draft, key: str) -> Screen:
    try:
        rules.as_typed(draft, draft.typed)
        why = _("I was too busy to read it. Please send it again.")
    except PuzzleError as error:
        why = error.shown
    text = words.lines(
        _("### ⚠️ I can't use that text yet"), why, _("-# All that you typed is kept.")
    )
    buttons = [
        Button(_("Mend the text"), ids.build(BuildVerb.FORM, Field.TEXT, key), Style.GO),
        Button(_("Undo my typing"), ids.build(BuildVerb.DROP_TYPED, key)),
    ]
    return Screen([text, Row(buttons)], palette.VIOLET)


def _menu(
    outline: Outline, key: str, focus: int, name: str, control: Choice | Ticks | Focus
) -> Menu:
    sets = ids.build(BuildVerb.SET, key, focus, name)
    match control:
        case Choice(prompt, options):
            labels = {value: label for value, (label, __) in options.items()}
            chosen = [value for value, (__, outcome) in options.items() if outcome == outline]
            return Menu(sets, prompt, labels, chosen[:1])
        case Ticks(prompt, labels, ticked):
            return Menu(sets, prompt, labels, ticked, many=True)
        case Focus(prompt, names):
            places = {str(place): label for place, label in enumerate(names)}
            return Menu(
                ids.build(BuildVerb.PAGE, key, focus),
                prompt,
                places,
                [str(min(focus, len(names) - 1))],
            )


def _finish(draft: Draft) -> list[Part]:
    answer = {"0": _("Anyone may open the answer"), "1": _("Keep the answer shut")}
    title = ids.build(BuildVerb.FORM, Field.TITLE, pages.LAST)
    buttons = [
        Button(_("Title"), title, Style.PLAIN if draft.title else Style.GO),
        Button(_("Story"), ids.build(BuildVerb.FORM, Field.STORY, pages.LAST)),
    ]
    note = (
        _("-# This becomes the puzzle's new version. Games already started keep the old one.")
        if draft.editing
        else _("-# Everyone here will be able to see it, with your name.")
    )
    menu = Menu(ids.build(BuildVerb.SHUT), _("The answer"), answer, [str(int(draft.is_shut))])
    outline = draft.outline
    if draft.is_shut and outline.is_for_logicians and not outline.talks:
        note = words.lines(_(CAN_BE_GUESSED), note)
    return [Row(buttons), menu, note]


def _onward(draft: Draft, key: str, *, is_sound: bool) -> Row:
    order = pages.in_order(draft.outline)
    place, buttons = order.index(key), []
    if place:
        buttons.append(Button(_("Back"), ids.build(BuildVerb.PAGE, order[place - 1])))
    elif draft != Draft():
        buttons.append(Button(_("Start again"), ids.build(BuildVerb.ASK_START, Start.BLANK, "")))
    buttons.append(Button(_("As text"), ids.build(BuildVerb.FORM, Field.TEXT, key)))
    if key != pages.LAST:
        buttons.append(Button(_("Next"), ids.build(BuildVerb.PAGE, order[place + 1]), Style.CHOICE))
    if is_sound and draft.title:
        buttons.append(Button(_("Publish"), ids.build(BuildVerb.PUBLISH), Style.GO))
    return Row(buttons)
