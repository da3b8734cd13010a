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
from bot.tables.keeper import Subject
from bot.tables.table import Phase, Table

MOST_ROWS = 10
"""Each has a link and names, so no more are sure to fit. The menu holds the rest."""

Screens = Mapping[str, AnyScreen]


def listing(
    links: Sequence[tuple[Subject, str]], total: int, user_id: int, screens: Screens
) -> Screen:
    if not links:
        return notice("Nothing is open for you, or in this channel. `/help` starts a game.")
    groups: dict[str, list[str]] = {"### Your games": [], "### Others in this channel": []}
    for subject, link in links[:MOST_ROWS]:
        is_own = any(player.id == user_id for player in subject.players)
        [*groups.values()][not is_own].append(_row(subject, link, user_id, screens))
    text = words.lines(
        *(words.lines(heading, *rows) for heading, rows in groups.items() if rows),
        f"-# And {total - MOST_ROWS} more" if total > MOST_ROWS else None,
    )
    labels = {f"{subject.id}:{OpenVerb.CHOOSE}": _label(subject, screens) for subject, _ in links}
    return Screen([text, Menu(ids.Topic.OPEN, "Bring one down, or end it", labels)], palette.VIOLET)


def chosen(
    subject: Subject, link: str, user_id: int, screens: Screens, *, forfeits: bool
) -> Screen:
    buttons = [
        Button("Bring it down", ids.open_game(subject.id, OpenVerb.BRING), Style.CHOICE),
        Button(
            "Forfeit" if forfeits else "End it",
            ids.open_game(subject.id, OpenVerb.END),
            Style.DANGER,
        ),
    ]
    ending = (
        "This is your ranked match, so ending it counts as your loss."
        if forfeits
        else "Its host or a moderator can end it, with no result."
    )
    text = words.lines(_row(subject, link, user_id, screens), f"-# {ending}")
    return Screen([text, Row(buttons)], palette.VIOLET)


def _title(subject: Subject, screens: Screens) -> str:
    if isinstance(subject, Contest):
        return contest_screen.title(subject)
    if isinstance(subject, Tournament):
        return tournament_screen.title(screens[subject.game], subject)
    assert isinstance(subject, Table)
    return screens[subject.game.name].title


def _row(subject: Subject, link: str, user_id: int, screens: Screens) -> str:
    names = state = None
    if isinstance(subject, Table):
        names = words.listed([user_text.name(player.name) for player in subject.players], most=2)
        state = "gathering" if subject.phase is Phase.LOBBY else None
        if any(player.id == user_id for player in subject.awaited):
            state = "👉\xa0your\xa0move"
    return words.dotted(f"[{_title(subject, screens)}](<{link}>)", names, state)


def _label(subject: Subject, screens: Screens) -> str:
    names = [user_text.marked(player.name) for player in dict.fromkeys(subject.players)]
    who = words.listed(names, most=3) if names else None
    return words.dotted(_title(subject, screens), who)[:LONGEST_LABEL]
