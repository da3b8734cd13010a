"""/games: what is open, and what can be done with one of them."""

from collections.abc import Mapping, Sequence

from bot.features.strategy.rules import Contest
from bot.features.strategy.screens import contest as contest_screen
from bot.features.tournament import screens as tournament_screen
from bot.features.tournament.rules import Tournament
from bot.screens import ids, user_text, words
from bot.screens.game import AnyScreen
from bot.screens.ids import OpenVerb
from bot.screens.parts import LONGEST_LABEL, Button, Menu, Row, Screen, Style, notice
from bot.screens.pictures import palette
from bot.tables.repository import Activity
from bot.tables.table import Phase, Table

MOST_ROWS = 10
"""Each has a link and names, so no more are sure to fit. The menu holds the rest."""

Screens = Mapping[str, AnyScreen]


def listing(
    links: Sequence[tuple[Activity, str]], total: int, user_id: int, screens: Screens
) -> Screen:
    if not links:
        return notice("Nothing is open for you, or in this channel. `/help` starts a game.")
    groups: dict[str, list[str]] = {"### Your games": [], "### Others in this channel": []}
    for activity, link in links[:MOST_ROWS]:
        is_own = any(player.id == user_id for player in activity.players)
        [*groups.values()][not is_own].append(_row(activity, link, user_id, screens))
    text = words.lines(
        *(words.lines(heading, *rows) for heading, rows in groups.items() if rows),
        f"-# And {total - MOST_ROWS} more" if total > MOST_ROWS else None,
    )
    labels = {
        f"{activity.id}:{OpenVerb.CHOOSE}": _label(activity, screens) for activity, _ in links
    }
    return Screen([text, Menu(ids.Topic.OPEN, "Bring one down, or end it", labels)], palette.VIOLET)


def chosen(
    activity: Activity, link: str, user_id: int, screens: Screens, *, forfeits: bool
) -> Screen:
    buttons = [
        Button("Bring it down", ids.open_game(activity.id, OpenVerb.BRING), Style.CHOICE),
        Button(
            "Forfeit" if forfeits else "End it",
            ids.open_game(activity.id, OpenVerb.END),
            Style.DANGER,
        ),
    ]
    ending = (
        "This is your ranked match, so ending it counts as your loss."
        if forfeits
        else "Its host or a moderator can end it, with no result."
    )
    text = words.lines(_row(activity, link, user_id, screens), f"-# {ending}")
    return Screen([text, Row(buttons)], palette.VIOLET)


def _title(activity: Activity, screens: Screens) -> str:
    if isinstance(activity, Contest):
        return contest_screen.title(activity)
    if isinstance(activity, Tournament):
        return tournament_screen.title(screens[activity.game], activity)
    assert isinstance(activity, Table)
    return screens[activity.game.name].title


def _row(activity: Activity, link: str, user_id: int, screens: Screens) -> str:
    names = state = None
    if isinstance(activity, Table):
        names = words.listed([user_text.name(player.name) for player in activity.players], most=2)
        state = "gathering" if activity.phase is Phase.LOBBY else None
        if any(player.id == user_id for player in activity.awaited):
            state = "👉\xa0your\xa0move"
    return words.dotted(f"[{_title(activity, screens)}](<{link}>)", names, state)


def _label(activity: Activity, screens: Screens) -> str:
    names = [user_text.marked(player.name) for player in dict.fromkeys(activity.players)]
    who = words.listed(names, most=3) if names else None
    return words.dotted(_title(activity, screens), who)[:LONGEST_LABEL]
