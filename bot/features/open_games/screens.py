"""Shows what is open, and what can be done with one of them."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.open_games import ids
from bot.features.open_games.ids import OpenVerb
from bot.screens import user_text, words
from bot.screens.parts import LONGEST_LABEL, Button, Menu, Row, Screen, Style, notice
from bot.screens.pictures import palette
from bot.tables.activity import Activity
from bot.tables.player import Player
from bot.tables.table import Table
from puzzles.language import _

MOST_ROWS = 8
"""Each row has a link and names, so no more are sure to fit. The menu holds the rest."""


class Listed(NamedTuple):
    activity: Activity
    title: str
    link: str
    age: int
    if_ended: str | None


def listing(found: Sequence[Listed], total: int, user_id: int, nearby: Sequence[int]) -> Screen:
    if not found:
        return notice(_("Nothing is open for you, or in this channel. `/help` starts a game."))
    groups: dict[str, list[str]] = {}
    for number, listed in enumerate(found[:MOST_ROWS], 1):
        if any(player.id == user_id for player in listed.activity.players):
            heading = _("### Your games")
        elif listed.activity.channel_id in nearby:
            heading = _("### Others in this channel")
        else:
            heading = _("### Elsewhere in the server")
        groups.setdefault(heading, []).append(f"`{number}` {_row(listed, user_id)}")
    text = words.lines(
        *(words.lines(heading, *rows) for heading, rows in groups.items()),
        words.and_more(total - MOST_ROWS),
    )
    labels = {
        f"{listed.activity.id}:{OpenVerb.CHOOSE}": _label(number, listed)
        for number, listed in enumerate(found, 1)
    }
    return Screen([text, Menu(ids.TOPIC, _("Choose one to repost or end"), labels)], palette.VIOLET)


def chosen(listed: Listed, user_id: int, *, forfeits: bool, may_end: bool) -> Screen:
    activity = listed.activity
    if forfeits:
        ending = _("This is your ranked match, so ending it counts as your loss.")
        end = _button(activity, _("Forfeit"), OpenVerb.END, Style.DANGER)
    elif isinstance(activity, Table) and activity.parent is None:
        ending = _("If you end it, it has no result.")
        end = _button(activity, _("End it"), OpenVerb.END, Style.DANGER)
    else:
        ending = _if_ended(listed)
        end = _button(activity, _("End it"), OpenVerb.ASK_TO_END, Style.DANGER)
    buttons = [_button(activity, _("Post it again"), OpenVerb.BRING, Style.CHOICE), end]
    if not (forfeits or may_end):
        ending, buttons = _("Only its host or a moderator can end it."), buttons[:1]
    text = words.lines(_row(listed, user_id), f"-# {ending}")
    return Screen([text, Row(buttons)], palette.VIOLET)


def confirmation(listed: Listed) -> Screen:
    # The danger stands clear of where the button that asked for it was.
    return notice(
        words.lines(_("End **{title}** for good?", title=listed.title), _if_ended(listed)),
        _button(listed.activity, _("Yes, end it"), OpenVerb.END, Style.DANGER),
        _button(listed.activity, _("Let it go on"), OpenVerb.CHOOSE, Style.CHOICE),
    )


def _if_ended(listed: Listed) -> str:
    return listed.if_ended or _("If you end it, nobody in it gets a result or any points.")


def _button(activity: Activity, label: str, verb: OpenVerb, style: Style) -> Button:
    return Button(label, ids.open_game(activity.id, verb), style)


def _row(listed: Listed, user_id: int) -> str:
    activity, names, state = listed.activity, None, None
    if isinstance(activity, Table):
        names = _names(activity.players)
        if any(player.id == user_id for player in activity.awaited):
            state = words.unbroken(_("👉 your move"))
        elif activity.awaited:
            state = _("waiting for {names}", names=_names(activity.awaited))
        else:
            state = _("open to join")
    title = f"[{listed.title}](<{listed.link}>)"
    return words.dotted(title, names, state, words.ago(listed.age))


def _names(players: Sequence[Player]) -> str:
    return words.listed([user_text.name(player.name) for player in players], most=2)


def _label(number: int, listed: Listed) -> str:
    names = [user_text.marked(player.name) for player in dict.fromkeys(listed.activity.players)]
    who = words.listed(names, most=3) if names else None
    return words.dotted(f"{number}. {listed.title}", who, words.ago(listed.age))[:LONGEST_LABEL]
