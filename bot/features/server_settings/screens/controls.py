"""Makes the controls that several pages have. Each is given the function that makes its id."""

from collections.abc import Callable, Sequence
from datetime import time

from babel.dates import format_time, get_day_names

from bot.features.server_settings import ids, rules, zones
from bot.features.server_settings.ids import Setting
from bot.league.rhythm import SIGN_UP_SECONDS, EventKind
from bot.league.server import Automatic, Server
from bot.screens import user_text, words
from bot.screens.parts import MENU_SIZE, Button, Form, Menu, Offer, Part, Screen
from puzzles import language
from puzzles.language import N_, _
from puzzles.typed import quoted

IdOf = Callable[[Setting], str]

KINDS = {
    ids.NO_EVENT: N_("No weekly event"),
    ids.CHALLENGE: N_("The weekly challenge"),
    EventKind.CONTEST: N_("A contest, on a day that you choose"),
    EventKind.TOURNAMENT: N_("A tournament"),
    EventKind.NIGHT: N_("A club night"),
}
_NEXT = {
    EventKind.CHALLENGE: N_("A hard puzzle with a record board. The next opens on {date}."),
    EventKind.CONTEST: N_("A team contest that lasts a week. The next opens on {date}."),
    EventKind.TOURNAMENT: N_("A tournament, with {span} to sign up. The next starts on {date}."),
    EventKind.NIGHT: N_("A club night, with {span} to sign up. The next starts on {date}."),
}


def zone(here: Server, now: int, id_of: IdOf) -> Offer:
    text = _(
        "**Time zone:** {zone}\n-# It is {time} there. The next daily comes {when}.",
        zone=user_text.marked(zones.written(here.time_zone)),
        time=zones.local_time(here.time_zone, now),
        when=words.when(here.next_midnight(now)),
    )
    return Offer(text, Button(_("Change"), id_of(Setting.ASK_ZONE)))


def zone_form(here: Server, id_of: IdOf) -> Form:
    label, now = _("A city, a zone's name, or an offset from UTC"), zones.written(here.time_zone)
    return Form(id_of(Setting.ZONE), _("Time zone"), label, zones.LONGEST, "Europe/Paris", now)


def zone_choice(typed: str, near: Sequence[str], id_of: IdOf) -> Screen:
    question = _(
        "Which time zone do you mean by {typed}? If it is not listed, type a big city near you.",
        typed=quoted(typed),
    )
    names = {zone: user_text.marked(zones.written(zone)) for zone in near[:MENU_SIZE]}
    again = Offer(question, Button(_("Change"), id_of(Setting.ASK_ZONE)))
    return Screen([again, Menu(id_of(Setting.ZONE), _("Time zone"), names)])


def languages(here: Server, id_of: IdOf) -> list[Part]:
    names = {ids.AS_DISCORD: _("The server's language in Discord")}
    names |= {each.code: user_text.marked(each.own_name) for each in language.available()}
    return [
        _("**Language of what everyone sees**"),
        Menu(id_of(Setting.LANGUAGE), _("Language"), names, [here.language or ids.AS_DISCORD]),
    ]


def event(here: Server, id_of: IdOf) -> list[Part]:
    """Offers the weekly event's kind and, once that is chosen, its day and hour."""
    is_off = Automatic.CONTEST in here.posts_off
    weekly = None if is_off else here.weekly
    chosen = weekly.kind if weekly else ids.NO_EVENT if is_off else ids.CHALLENGE
    labels = {str(kind): _(label) for kind, label in KINDS.items()}
    kinds = Menu(id_of(Setting.KIND), _("Weekly event"), labels, [chosen])
    if weekly is None:
        return [kinds]
    names = get_day_names("wide", "stand-alone", language.current().code)
    days = {str(day): names[day] for day in rules.WEEKDAYS}
    return [
        kinds,
        Menu(id_of(Setting.WEEKDAY), _("Day"), days, [str(weekly.weekday)]),
        hours(id_of(Setting.HOUR), weekly.hour),
    ]


def hours(id_: str, chosen: int) -> Menu:
    return Menu(id_, _("Hour"), {str(n): hour(n) for n in rules.HOURS}, [str(chosen)])


def hour(number: int) -> str:
    return format_time(time(number), "short", locale=language.current().code)


def next_event(here: Server, now: int) -> str | None:
    """Returns None if no weekly event is to come."""
    span = words.span(SIGN_UP_SECONDS)
    coming = here.next_challenge(now) or here.next_event(now)
    if coming is None:
        return None
    if coming.kind is EventKind.CHALLENGE and coming.starts_at <= now:
        return _("A hard puzzle with a record board, starting now.")
    return _(_NEXT[coming.kind], date=words.date_and_time(coming.starts_at), span=span)
