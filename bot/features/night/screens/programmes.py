"""Shows past nights, the programmes, and the panel on which a host puts one together."""

from collections.abc import Mapping, Sequence

from bot.features.night import ids
from bot.features.night.ids import BuildVerb
from bot.features.night.rules import preparing
from bot.features.night.rules.night import Night
from bot.features.night.rules.programme import LONGEST_TITLE, MOST_ROUNDS, Item, Programme, Shelf
from bot.features.night.rules.rounds import Kind
from bot.features.night.screens import labels, pictures
from bot.features.puzzles.rules import Published
from bot.screens import user_text, words
from bot.screens.paging import Page
from bot.screens.parts import MENU_SIZE, Button, Form, Menu, Part, Row, Screen, Style, notice, rows
from puzzles.hats.catalogue.ladder import rungs
from puzzles.intuition import QUESTIONS
from puzzles.language import N_, _, ngettext

_KINDS = {
    Kind.GUESS: N_("Guess: everyone answers a question that fools people"),
    Kind.PLAY: N_("Play: teams huddle, and then wear the hats"),
    Kind.PLAN: N_("Plan: teams write a plan for a hat puzzle"),
    Kind.RIDDLE: N_("Riddle: teams solve one together"),
}


def overview(past: Sequence[Night], listed: Sequence[Programme], now: int) -> Screen:
    parts: list[Part] = [
        _(
            "## 🎪 Club nights\n`/night` opens one. Here you can look at a programme, put your own "
            "together, or find a past night's results."
        ),
        menu(ids.programme(BuildVerb.SHOW), _("A programme"), listed),
    ]
    if past:
        parts.append(Menu(ids.PAST, _("A past night"), {str(n.id): _past(n, now) for n in past}))
    new = Button(_("New programme"), ids.programme(BuildVerb.NAME, ""), Style.CHOICE)
    return Screen([*parts, Row([new])], labels.ACCENT)


def menu(menu_id: str, prompt: str, listed: Sequence[Programme]) -> Menu:
    return Menu(menu_id, prompt, {each.key: label(each) for each in listed})


def label(programme: Programme) -> str:
    return words.dotted(title(programme), labels.length(len(programme.items), programme.minutes))


def title(programme: Programme) -> str:
    """The title is for a menu, where nothing is markup."""
    return user_text.unescaped(labels.title(programme.source))


def card(
    programme: Programme, puzzles: Mapping[str, Published], user_id: int, *, is_moderator: bool
) -> Screen:
    source, items, key = programme.source, programme.items, programme.key
    by = _("by {name}", name=user_text.plain(source.author.name)) if source.author else None
    length = labels.length(len(items), programme.minutes) if items else None
    names = [_item(item, puzzles) for item in items]
    text = words.lines(
        f"### {labels.title(source)}",
        f"-# {words.dotted(by, length)}",
        _(source.story) if source.story else None,
        words.numbered(*names) or _("It has no rounds yet."),
    )
    parts: list[Part] = [text, *([pictures.programme([i.kind for i in items])] if items else [])]
    buttons = [
        _button(_("Host it"), BuildVerb.HOST, key, "hosted", style=Style.GO),
        _button(_("Rehearse"), BuildVerb.HOST, key, "rehearsal"),
        _button(_("Copy"), BuildVerb.COPY, key),
    ] * bool(items)
    if source.is_by(user_id):
        parts += _editing(programme, names)
        buttons.append(_button(_("Rename"), BuildVerb.NAME, key))
    if source.is_by(user_id) or (is_moderator and source.author):
        buttons.append(_button(_("Delete…"), BuildVerb.ASK_TO_DELETE, key))
    return Screen([*parts, *rows([*buttons, Button(_("Back"), ids.PAST)], widest=3)], labels.ACCENT)


def shelf(programme: Programme, kind: Kind, puzzles: Mapping[str, Published], page: int) -> Screen:
    shown, key = Page(preparing.offered(kind, puzzles), page, MENU_SIZE), programme.key
    choices = {item.name: user_text.unescaped(_item(item, puzzles)) for item in shown.items}
    turns = shown.turns(
        _("Previous"), _("More"), lambda other: ids.programme(BuildVerb.BROWSE, key, other, kind)
    )
    parts: list[Part] = [
        f"### {labels.title(programme.source)}\n{_(_KINDS[kind])}",
        Menu(ids.programme(BuildVerb.ADD, key), _("Choose its puzzle"), choices),
        Row([*turns, _button(_("Back"), BuildVerb.SHOW, key)]),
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
    parts: list[Part] = [_("-# Each change is saved, and anyone in this server can host it.")]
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
        parts.append(
            Menu(ids.programme(BuildVerb.REMOVE, programme.key), _("Remove a round"), present)
        )
    return parts


def _item(item: Item, puzzles: Mapping[str, Published]) -> str:
    match item.shelf:
        case Shelf.QUESTION:
            name = _(QUESTIONS[item.key].title)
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
    return f"{labels.EMOJI[item.kind]} {name}"


def _past(night: Night, now: int) -> str:
    return words.dotted(
        words.ago(now - (night.ended_at or now)),
        ngettext("{n} player", "{n} players", sum(not m.is_struck_off for m in night.members)),
        user_text.unescaped(labels.title(night.programme)),
    )


def _button(text: str, verb: BuildVerb, *details: object, style: Style = Style.PLAIN) -> Button:
    return Button(text, ids.programme(verb, *details), style)
