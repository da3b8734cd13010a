"""Reads a choice from one of the menus of /settings that take one value."""

from collections.abc import Container, Iterable
from dataclasses import replace

from bot.features.server_settings import ids
from bot.features.server_settings.ids import Setting
from bot.league.rhythm import EventKind, Extra, Weekly
from bot.league.server import Automatic, Server
from puzzles import PuzzleError, language
from puzzles.language import _

HOURS, WEEKDAYS = range(24), range(7)
TURN_SECONDS = (30, 60, 120, 300, 600)


def with_choice(here: Server, setting: Setting, value: str) -> Server:
    match setting:
        case Setting.LANGUAGE:
            _require(value, [ids.AS_DISCORD, *(each.code for each in language.available())])
            return replace(here, language=None if value == ids.AS_DISCORD else value)
        case Setting.TURN:
            return replace(here, live_turn=_number(value, TURN_SECONDS))
        case Setting.KIND:
            return _with_kind(here, value)
        case Setting.WEEKDAY:
            return replace(here, weekly=replace(_weekly(here), weekday=_number(value, WEEKDAYS)))
        case Setting.HOUR:
            return replace(here, weekly=replace(_weekly(here), hour=_number(value, HOURS)))
        case Setting.DAILY_HOUR:
            return replace(here, daily_hour=_number(value, HOURS))
        case Setting.LISTING:
            return replace(here, lists_event=bool(_number(value, range(2))), refused=())
        case _:
            return replace(here, refused=())


def with_role(here: Server, extra: Extra, role_id: int | None) -> Server:
    """The role is one that the bot made."""
    here = replace(here, own_roles=here.own_roles | ({extra: role_id} if role_id else {}))
    if extra is Extra.PING:
        return replace(here, ping_role=role_id)
    return replace(here, champion_role=role_id, refused=())


def _with_kind(here: Server, value: str) -> Server:
    _require(value, [ids.NO_EVENT, ids.CHALLENGE, *{*EventKind} - {EventKind.CHALLENGE}])
    off = tuple(topic for topic in here.posts_off if topic is not Automatic.CONTEST)
    if value == ids.NO_EVENT:
        return replace(here, weekly=None, posts_off=(*off, Automatic.CONTEST))
    if value == ids.CHALLENGE:
        return replace(here, weekly=None, posts_off=off)
    kind = EventKind(value)
    return replace(here, weekly=replace(here.weekly or Weekly(kind), kind=kind), posts_off=off)


def _weekly(here: Server) -> Weekly:
    if here.weekly is None:
        raise PuzzleError(_("Choose the kind of weekly event first."))
    return here.weekly


def _number(value: str, offered: Iterable[int]) -> int:
    _require(value, [*map(str, offered)])
    return int(value)


def _require(value: str, offered: Container[str]) -> None:
    if value not in offered:
        raise PuzzleError(_("That is no longer one of the choices. Open `/settings` again."))
