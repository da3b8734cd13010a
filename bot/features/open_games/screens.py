"""/games: what is open, and what can be done with one of them."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.open_games import ids
from bot.features.open_games.ids import OpenVerb
from bot.screens import user_text, words
from bot.screens.parts import LONGEST_LABEL, Button, Menu, Row, Screen, Style, notice
from bot.screens.pictures import palette
from bot.tables.activity import Activity
from bot.tables.table import Phase, Table

MOST_ROWS = 10
"""Each has a link and names, so no more are sure to fit. The menu holds the rest."""


class Listed(NamedTuple):
    activity: Activity
    title: str
    link: str


def listing(found: Sequence[Listed], total: int, user_id: int) -> Screen:
    if not found:
        return notice("Nothing is open for you, or in this channel. `/help` starts a game.")
    groups: dict[str, list[str]] = {"### Your games": [], "### Others in this channel": []}
    for listed in found[:MOST_ROWS]:
        is_own = any(player.id == user_id for player in listed.activity.players)
        [*groups.values()][not is_own].append(_row(listed, user_id))
    text = words.lines(
        *(words.lines(heading, *rows) for heading, rows in groups.items() if rows),
        f"-# And {total - MOST_ROWS} more" if total > MOST_ROWS else None,
    )
    labels = {f"{listed.activity.id}:{OpenVerb.CHOOSE}": _label(listed) for listed in found}
    return Screen([text, Menu(ids.TOPIC, "Bring one down, or end it", labels)], palette.VIOLET)


def chosen(listed: Listed, user_id: int, *, forfeits: bool) -> Screen:
    buttons = [
        Button("Bring it down", ids.open_game(listed.activity.id, OpenVerb.BRING), Style.CHOICE),
        Button(
            "Forfeit" if forfeits else "End it",
            ids.open_game(listed.activity.id, OpenVerb.END),
            Style.DANGER,
        ),
    ]
    ending = (
        "This is your ranked match, so ending it counts as your loss."
        if forfeits
        else "Its host or a moderator can end it, with no result."
    )
    text = words.lines(_row(listed, user_id), f"-# {ending}")
    return Screen([text, Row(buttons)], palette.VIOLET)


def _row(listed: Listed, user_id: int) -> str:
    activity, title, link = listed
    names = state = None
    if isinstance(activity, Table):
        names = words.listed([user_text.name(player.name) for player in activity.players], most=2)
        state = "gathering" if activity.phase is Phase.LOBBY else None
        if any(player.id == user_id for player in activity.awaited):
            state = "👉\xa0your\xa0move"
    return words.dotted(f"[{title}](<{link}>)", names, state)


def _label(listed: Listed) -> str:
    activity, title, _ = listed
    names = [user_text.marked(player.name) for player in dict.fromkeys(activity.players)]
    who = words.listed(names, most=3) if names else None
    return words.dotted(title, who)[:LONGEST_LABEL]
