"""Shows past nights, the programmes, and the panel on which a host puts one together."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from bot.features.night import ids
from bot.features.night.ids import BuildVerb
from bot.features.night.rules import preparing
from bot.features.night.rules.night import Night
from bot.features.night.rules.programme import (
    LONGEST_TITLE,
    MOST_ROUNDS,
    Item,
    Programme,
    Shelf,
    notes_on,
)
from bot.features.night.rules.rounds import Kind
from bot.features.night.screens import labels, own_questions, pictures
from bot.features.puzzles.rules import Published
from bot.panels.questions.screens import questions
from bot.screens import user_text, words
from bot.screens.paging import Page
from bot.screens.parts import MENU_SIZE, Button, Form, Menu, Part, Row, Screen, Style, notice, rows
from puzzles.hats.catalogue.generating import LEVELS
from puzzles.hats.catalogue.ladder import rungs
from puzzles.language import N_, _, ngettext
from puzzles.questions.classics import CLASSICS
from puzzles.questions.written import Written

LONGEST_START = 50

_KINDS = {
    Kind.GUESS: N_("Guess: everyone answers a question that fools people"),
    Kind.PLAY: N_("Play: teams huddle, and then play hats, coins, dice or Bluff"),
    Kind.PLAN: N_("Plan: teams write a plan for a hat puzzle"),
    Kind.RIDDLE: N_("Riddle: teams solve one together"),
}


def overview(
    past: Sequence[Night], listed: Sequence[Programme], now: int, user_id: int, page: int
) -> Screen:
    others = [each for each in listed if each.source.author and not each.source.is_by(user_id)]
    shown, menu_id = Page(others, page, MENU_SIZE), ids.programme(BuildVerb.SHOW)
    parts: list[Part] = [
        _(
            "## 🎪 Club nights\n`/night` opens one. Choose a programme to see it, host it, or "
            "**rehearse** it alone with simulated teams. You can also put your own together."
        ),
        *menus(menu_id, listed, user_id),
    ]
    if others:
        parts.append(_menu(f"{menu_id}:others", _("Other people's programmes"), shown.items))
    turns = shown.turns(_("Previous"), _("More"), partial(ids.programme, BuildVerb.PAGE))
    if past:
        parts.append(Menu(ids.PAST, _("A past night"), {str(n.id): _past(n, now) for n in past}))
    new = Button(_("New programme"), ids.programme(BuildVerb.NAME, ""), Style.CHOICE)
    return Screen([*parts, Row([new, *turns])], labels.ACCENT)


def menus(menu_id: str, listed: Sequence[Programme], user_id: int) -> list[Menu]:
    course = [each for each in listed if each.source.author is None]
    own = [each for each in listed if each.source.is_by(user_id)]
    return [
        _menu(menu_id, _("The course, in order"), course),
        *[_menu(f"{menu_id}:own", _("Your own programmes"), own)] * bool(own),
    ]


def _menu(menu_id: str, prompt: str, listed: Sequence[Programme]) -> Menu:
    notes = {
        each.key: words.dotted(
            labels.length(len(each.items), each.minutes),
            user_text.marked(each.source.author.name)
            if each.source.author
            else _(each.source.story),
        )
        for each in listed
    }
    return Menu(menu_id, prompt, {each.key: title(each) for each in listed}, notes_by_value=notes)


def title(programme: Programme) -> str:
    """The title is for a menu, where nothing is markup."""
    return user_text.unescaped(labels.title(programme.source))


def card(
    programme: Programme, puzzles: Mapping[str, Published], user_id: int, *, is_moderator: bool
) -> Screen:
    source, items, key = programme.source, programme.items, programme.key
    by = _("by {name}", name=user_text.plain(source.author.name)) if source.author else None
    length = labels.length(len(items), programme.minutes) if items else None
    names, is_theirs = _names(programme, puzzles, user_id), source.is_by(user_id)
    text = words.lines(
        f"### {labels.title(source)}",
        f"-# {words.dotted(by, length)}",
        _(source.story) if source.story else None,
        words.numbered(*names) or _("It has no rounds yet."),
    )
    parts: list[Part] = [text, *([pictures.programme([i.kind for i in items])] if items else [])]
    buttons = [_button(_("Host it"), BuildVerb.HOST, key, "hosted", style=Style.GO)] * bool(
        items and (is_theirs or not programme.questions)
    )
    if items and not programme.questions:
        buttons.append(_button(_("Rehearse"), BuildVerb.HOST, key, "rehearsal"))
    buttons += [_button(_("Copy"), BuildVerb.COPY, key)] * bool(items)
    if is_theirs:
        parts += _editing(programme, names)
        buttons.append(_button(_("Rename"), BuildVerb.NAME, key))
    if is_theirs or (is_moderator and source.author):
        buttons.append(_button(_("Delete…"), BuildVerb.ASK_TO_DELETE, key))
    return Screen([*parts, *rows([*buttons, Button(_("Back"), ids.PAST)], widest=3)], labels.ACCENT)


def shelf(programme: Programme, kind: Kind, puzzles: Mapping[str, Published], page: int) -> Screen:
    shown, key = Page(preparing.offered(kind, puzzles), page, MENU_SIZE), programme.key
    choices = {item.name: user_text.unescaped(_item(item, puzzles)) for item in shown.items}
    notes = {item.name: user_text.unescaped(_about(item, puzzles)) for item in shown.items}
    ways = {str(way): _(text) for way, text in own_questions.WAYS.items()}
    turns = shown.turns(
        _("Previous"), _("More"), lambda other: ids.programme(BuildVerb.BROWSE, key, other, kind)
    )
    parts: list[Part] = [
        f"### {labels.title(programme.source)}\n{_(_KINDS[kind])}",
        Menu(
            ids.programme(BuildVerb.ADD, key), _("Choose its puzzle"), choices, notes_by_value=notes
        ),
        *[Menu(ids.programme(BuildVerb.ASK, key), _("Or ask your own"), ways)]
        * (kind is Kind.GUESS),
        Row([*turns, _button(_("Back"), BuildVerb.SHOW, key)]),
    ]
    return Screen(parts, labels.ACCENT)


def moving(
    programme: Programme, puzzles: Mapping[str, Published], user_id: int, place: int, name: str
) -> Screen:
    names = _names(programme, puzzles, user_id)
    places = {str(to): _("To place {number}", number=to + 1) for to in range(len(names))}
    marked = (f"**{each}** 👈" if n == place else each for n, each in enumerate(names))
    parts: list[Part] = [
        f"### {labels.title(programme.source)}\n{words.numbered(*marked)}",
        Menu(ids.programme(BuildVerb.MOVE, programme.key, place, name), _("Move it to…"), places),
        Row([_button(_("Back"), BuildVerb.SHOW, programme.key)]),
    ]
    return Screen(parts, labels.ACCENT)


def title_form(programme: Programme | None) -> Form:
    return Form(
        ids.programme(BuildVerb.NAMED, programme.key if programme else ""),
        _("Your programme"),
        _("Its title"),
        LONGEST_TITLE,
        example=_("Friday's puzzles"),
        text=programme.source.title if programme else "",
    )


def confirm_deletion(programme: Programme) -> Screen:
    return notice(
        _(
            "Delete {title} for good? Past nights keep their results.",
            title=f"**{labels.title(programme.source)}**",
        ),
        _button(_("Delete"), BuildVerb.DELETE, programme.key, style=Style.DANGER),
        _button(_("Keep it"), BuildVerb.SHOW, programme.key, style=Style.CHOICE),
    )


def _editing(programme: Programme, names: Sequence[str]) -> list[Part]:
    parts: list[Part] = [
        _(
            "-# Each change is saved. Only you can host it, or see your own questions. A rehearsal "
            "shows them, so start one with `/night` in a private channel."
        )
        if programme.questions
        else _("-# Each change is saved, and anyone in this server can host it.")
    ]
    if len(programme.items) < MOST_ROUNDS:
        kinds = {str(kind): _(text) for kind, text in _KINDS.items()}
        parts.append(
            Menu(ids.programme(BuildVerb.BROWSE, programme.key, 0), _("Add a round"), kinds)
        )
    if programme.items:
        present = {
            f"{place}:{item.name}": f"{place + 1}. {user_text.unescaped(name)}"
            for place, (item, name) in enumerate(zip(programme.items, names, strict=True))
        }
        for verb, prompt in (
            (BuildVerb.MOVE, _("Move a round")),
            (BuildVerb.REMOVE, _("Remove a round")),
        ):
            parts.append(Menu(ids.programme(verb, programme.key), prompt, present))
    if programme.questions:
        pairs = zip(programme.items, present.values(), strict=True)
        own = {item.key: label for item, label in pairs if item.shelf is Shelf.OWN}
        menu_id = ids.programme(BuildVerb.PREVIEW, programme.key)
        parts.append(Menu(menu_id, _("See or edit a question of yours"), own))
    return parts


def _names(programme: Programme, puzzles: Mapping[str, Published], user_id: int) -> list[str]:
    def name(item: Item) -> str:
        if item.shelf is not Shelf.OWN or not programme.source.is_by(user_id):
            return _item(item, puzzles)
        own = programme.questions[item.key]
        start = " ".join(own.typed[0].split())
        start = user_text.plain(start[:LONGEST_START] + "…" * (len(start) > LONGEST_START))
        return f"{'✍️' if own.question else '⚠️'} {start}"

    return [*map(name, programme.items)]


def _item(item: Item, puzzles: Mapping[str, Published]) -> str:
    match item.shelf:
        case Shelf.BANK | Shelf.OWN:
            return questions.title(item.key if item.shelf is Shelf.BANK else Written.kind)
        case Shelf.QUESTION:
            name = _(CLASSICS[item.key].title)
        case Shelf.MODE:
            name = _(preparing.MODES[item.key][0])
        case Shelf.RUNG:
            name = _(rungs()[item.key].problem.title)
        case Shelf.LEVEL:
            name = _("A fresh riddle of level {level}", level=item.key)
        case Shelf.FRESH:
            name = _("A surprise question") if item.kind is Kind.GUESS else _("A fresh puzzle")
        case Shelf.PUZZLE:
            found = puzzles.get(item.key)
            name = labels.title(found.source) if found else _("A puzzle that has been removed")
    duel = item.shelf is Shelf.MODE and labels.DUEL_EMOJI.get(item.key)
    return f"{duel or labels.EMOJI[item.kind]} {name}"


def _about(item: Item, puzzles: Mapping[str, Published]) -> str:
    """Says what a host needs to know to choose it."""
    asks = _("How good is the best plan?") if item.kind is Kind.GUESS else None
    match item.shelf:
        case Shelf.QUESTION:
            return _(CLASSICS[item.key].text)
        case Shelf.MODE:
            return _(notes_on(item).ask)
        case Shelf.RUNG:
            rung = rungs()[item.key]
            place = _("Rung {number} of {all}", number=rung.number, all=len(rungs()))
            return words.dotted(asks, place, _seats(rung.problem.text), _(rung.problem.story))
        case Shelf.PUZZLE:
            source = puzzles[item.key].source
            story = source.story and (
                user_text.plain(source.story) if source.author else _(source.story)
            )
            return words.dotted(asks, _seats(puzzles[item.key].rules), story)
        case Shelf.LEVEL:
            return ngettext("{n} statement", "{n} statements", LEVELS[int(item.key)].statements)
    return _("Made afresh for each night")


def _seats(text: str) -> str | None:
    found = re.search("^seats: ([0-9]+)", text, re.MULTILINE)
    return found and ngettext("{n} seat", "{n} seats", int(found[1]))


def _past(night: Night, now: int) -> str:
    return words.dotted(
        words.ago(now - (night.ended_at or now)),
        ngettext("{n} player", "{n} players", sum(not m.is_struck_off for m in night.members)),
        user_text.unescaped(labels.title(night.programme)),
    )


def _button(text: str, verb: BuildVerb, *details: object, style: Style = Style.PLAIN) -> Button:
    return Button(text, ids.programme(verb, *details), style)
