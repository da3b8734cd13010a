"""Says a draft back in words and draws it, over one page of the builder's menus."""

from dataclasses import replace

from bot.features.puzzles import ids, pages, rules
from bot.features.puzzles.choosing import OWN
from bot.features.puzzles.controls import Choice, Focus, Ticks
from bot.features.puzzles.ids import BuildVerb, Field, PuzzleVerb, Start
from bot.features.puzzles.pages import PAGES
from bot.features.puzzles.rules import Draft
from bot.features.puzzles.screens import examples, logicians
from bot.features.puzzles.screens.card import ONE_TRY
from bot.features.puzzles.shelf import classics
from bot.games.hats import describing
from bot.screens import user_text, words
from bot.screens.parts import MENU_SIZE, Button, Form, Menu, Part, Row, Screen, Style, notice
from bot.screens.pictures import palette
from puzzles import PuzzleError
from puzzles.hats.model.outline import LONGEST_STORY, LONGEST_TEXT, LONGEST_TITLE
from puzzles.hats.text.validating import validated
from puzzles.language import _


def page(draft: Draft, key: str, focus: int) -> Screen:
    if draft.typed:
        return _refused_text(draft, key)
    outline = draft.outline
    order = pages.in_order(outline)
    key = key if key in order else pages.ANSWERS
    step = PAGES[key]
    try:
        said_back, is_sound = _said_back(draft, key), True
    except PuzzleError as error:
        said_back, is_sound = [_("⚠️ This doesn't work yet. {why}", why=error.shown)], False
    title = user_text.plain(draft.title) if draft.title else _("Your new puzzle")
    story = user_text.plain(draft.story) if draft.story and key == pages.LAST else None
    parts: list[Part] = [
        words.lines(f"### 🧩 {title}", _editing(draft), story),
        *said_back,
        _(
            "👉 **{question}** Step {step} of {all}.",
            question=_((outline.is_for_logicians and step.for_logicians) or step.question),
            step=order.index(key) + 1,
            all=len(order),
        ),
        *(
            _menu(draft, key, focus, name, control)
            for name, control in step.controls(outline, focus).items()
        ),
    ]
    if key == pages.FIRST and not draft.editing:
        titles = {name: _(each.source.title) for name, each in classics().items()}
        copy = ids.build(BuildVerb.ASK_START, Start.COPY)
        parts.append(Menu(copy, _("Or start from a classic"), titles))
    if key == pages.HATS:
        parts.append(Row([Button(_("Name the hats"), _id(draft, BuildVerb.FORM, Field.HATS, key))]))
    if key == pages.LAST:
        parts += _finish(draft)
    return Screen([*parts, _onward(draft, key, is_sound=is_sound)], palette.VIOLET)


def form(draft: Draft, field: Field, key: str) -> Form:
    sent = _id(draft, BuildVerb.TYPED, field, key)
    title = _("Edit your puzzle") if draft.editing else _("Your puzzle")
    if field is Field.TITLE:
        return Form(
            sent, title, _("Its title"), LONGEST_TITLE, _("Four behind a wall"), draft.title
        )
    if field is Field.STORY:
        example = _("A wall hides the fourth from the rest.")
        return Form(sent, title, _("Its story"), LONGEST_STORY, example, draft.story, True)
    if field is Field.HATS:
        label, now = _("Its hats, in your own words"), draft.outline.dealing().partition(": ")[2]
        return Form(sent, title, label, LONGEST_TEXT, "heads, tails", now)
    text, (example, note) = draft.typed or draft.outline.text(), examples.like(draft.outline)
    return Form(sent, title, _("Its text"), LONGEST_TEXT, example, text, True, note)


def undo_edit(draft: Draft) -> Screen:
    return notice(
        _("This takes back your changes. The published puzzle stays as it is."),
        Button(_("Keep my draft"), _id(draft, BuildVerb.OPEN), Style.CHOICE),
        Button(_("Undo my changes"), _id(draft, BuildVerb.START, Start.BLANK, ""), Style.DANGER),
    )


def replace_draft(start: Start, key: str) -> Screen:
    return notice(
        _("You have a draft that isn't published. Starting another replaces it."),
        Button(_("Keep my draft"), ids.build(BuildVerb.OPEN), Style.CHOICE),
        Button(_("Replace it"), ids.build(BuildVerb.START, start, key), Style.DANGER),
    )


def refused_words(why: str, typed: str) -> Screen:
    return notice(words.lines(why, user_text.code_block(typed, LONGEST_STORY)))


def solving(draft: Draft) -> Screen:
    text = _(
        "### ⏳ Solving your puzzle…\nI'm looking for its best plan. That takes up to about "
        "{seconds} seconds, once any others are done.",
        seconds=rules.SECONDS_TO_SOLVE,
    )
    kept = (
        _("-# If this never changes, **Edit** still has your draft.")
        if draft.editing
        else _("-# If this never changes, `/puzzle new` still has your draft.")
    )
    return Screen([words.lines(text, kept)], palette.VIOLET)


def not_published(draft: Draft, refusal: PuzzleError) -> Screen:
    retitle = [_title_button(draft, Style.GO)] if isinstance(refusal, rules.TitleError) else []
    back = Button(_("Back to my draft"), _id(draft, BuildVerb.PAGE, pages.LAST), Style.CHOICE)
    return notice(refusal.shown, *retitle, back)


def no_draft(why: str) -> Screen:
    return notice(why, Button(_("Puzzles"), ids.puzzle(PuzzleVerb.LIST, 0), Style.CHOICE))


def _id(draft: Draft, verb: BuildVerb, *details: object) -> str:
    return ids.build(verb, *details, editing=draft.editing)


def _editing(draft: Draft) -> str | None:
    note = _("✏️ **You are editing a published puzzle.** **Save changes** replaces it.")
    return note if draft.editing else None


def _title_button(draft: Draft, style: Style) -> Button:
    return Button(_("Title"), _id(draft, BuildVerb.FORM, Field.TITLE, pages.LAST), style)


def _said_back(draft: Draft, key: str) -> list[Part]:
    outline = draft.outline
    puzzle = validated(replace(outline, lines={}))
    if not outline.is_for_logicians:
        return [describing.facts(puzzle), *describing.who_sees_whom(puzzle.rules)]
    # On the later pages, the statements need the picture's room.
    is_drawn = key not in (pages.ANSWERS, pages.GOAL, pages.LAST)
    picture = describing.who_sees_whom(puzzle.rules) if is_drawn else []
    return [*picture, *logicians.said_back(puzzle, _id(draft, BuildVerb.SETTLE, key))]


def _refused_text(draft: Draft, key: str) -> Screen:
    try:
        rules.as_typed(draft, draft.typed)
        why = _("I was too busy to read it. Please send it again.")
    except PuzzleError as error:
        why = error.shown
    text = words.lines(
        _("### ⚠️ I can't use that text yet"),
        _editing(draft),
        why,
        _("-# All that you typed is kept."),
    )
    buttons = [
        Button(_("Mend the text"), _id(draft, BuildVerb.FORM, Field.TEXT, key), Style.GO),
        Button(_("Undo my typing"), _id(draft, BuildVerb.DROP_TYPED, key)),
    ]
    return Screen([text, Row(buttons)], palette.VIOLET)


def _menu(draft: Draft, key: str, focus: int, name: str, control: Choice | Ticks | Focus) -> Menu:
    sets = _id(draft, BuildVerb.SET, key, focus, name)
    match control:
        case Choice(prompt, options):
            labels = {value: label for value, (label, __) in options.items()}
            if (name, OWN) in (each[:2] for each in draft.left) and len(labels) < MENU_SIZE:
                labels[OWN] = _("As you had it")
            return Menu(sets, prompt, labels, control.holding(draft.outline))
        case Ticks(prompt, labels, ticked):
            return Menu(sets, prompt, labels, ticked, many=True)
        case Focus(prompt, names):
            labels = dict(zip(map(str, control.places), names, strict=True))
            now = focus if focus in control.places else control.places[-1]
            # A page's second such menu needs an id of its own.
            opens = _id(draft, BuildVerb.PAGE, key, focus, *[control.step] * (control.step > 1))
            return Menu(opens, prompt, labels, [str(now)])


def _finish(draft: Draft) -> list[Part]:
    buttons = [
        _title_button(draft, Style.PLAIN if draft.title else Style.GO),
        Button(_("Story"), _id(draft, BuildVerb.FORM, Field.STORY, pages.LAST)),
    ]
    if draft.editing:
        note = _(
            "-# This becomes the puzzle's new version. Games already started keep the old one."
        )
        return [Row(buttons), note]
    note = _("-# Everyone here will be able to see it, with your name.")
    answer = {"0": _("Anyone may open the answer"), "1": _("Keep the answer shut")}
    menu = Menu(_id(draft, BuildVerb.SHUT), _("The answer"), answer, [str(int(draft.is_shut))])
    outline = draft.outline
    if draft.is_shut and outline.is_for_logicians and not outline.talks:
        note = words.lines(_(ONE_TRY), note)
    return [Row(buttons), menu, note]


def _onward(draft: Draft, key: str, *, is_sound: bool) -> Row:
    order = pages.in_order(draft.outline)
    place, buttons = order.index(key), []
    if place:
        buttons.append(Button(_("Back"), _id(draft, BuildVerb.PAGE, order[place - 1])))
    elif draft != Draft():
        label = _("Undo my changes") if draft.editing else _("Start again")
        buttons.append(Button(label, _id(draft, BuildVerb.ASK_START, Start.BLANK, "")))
    buttons.append(Button(_("As text"), _id(draft, BuildVerb.FORM, Field.TEXT, key)))
    if key != pages.LAST:
        buttons.append(
            Button(_("Next"), _id(draft, BuildVerb.PAGE, order[place + 1]), Style.CHOICE)
        )
    if is_sound and draft.title:
        label = _("Save changes") if draft.editing else _("Publish")
        buttons.append(Button(label, _id(draft, BuildVerb.PUBLISH), Style.GO))
    return Row(buttons)
