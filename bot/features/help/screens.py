"""What there is to play."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from bot.features.table.screens import frame as table_screen
from bot.league.server import Feature
from bot.screens import ids, season, words
from bot.screens.game import AnyScreen
from bot.screens.ids import GameVerb
from bot.screens.parts import Button, Divider, Menu, Offer, Part, Row, Screen, Style
from bot.screens.pictures import palette

FEATURES = {
    Feature.DAILY: Button("The daily", ids.Topic.DAILY, Style.CHOICE),
    Feature.STRATEGY: Button("The ladder", ids.ladder(), Style.CHOICE),
}


def overview(screens: Iterable[AnyScreen], games_off: Collection[str] = ()) -> Screen:
    games = [screen for screen in screens if screen.listed and screen.family not in games_off]
    parts: list[Part] = ["## Oddhat\nFamous paradoxes, as games. Pick one and see if it fools you."]
    for screen in games:
        play = Button(f"Play {screen.title.replace('The ', 'the ')}", _alone(screen), Style.GO)
        parts.append(Offer(f"**{screen.emoji} {screen.title}**\n{screen.pitch}", play))
    if games:
        titles = {f"{s.game.name}:{GameVerb.RULES}": f"{s.emoji} {s.title}" for s in games}
        parts.append(Menu(ids.Topic.GAME, "Rules, or play with friends", titles))
    more = [button for feature, button in FEATURES.items() if feature not in games_off]
    more.append(Button("Commands", ids.Topic.COMMANDS))
    return Screen([*parts, Row(more), Divider(), f"-# {season.POINTS}"], palette.VIOLET)


def commands(
    by_topic: Mapping[str, Sequence[str]], screens: Iterable[AnyScreen], games_off: Collection[str]
) -> Screen:
    """Each command is named in full, such as "/dice odds"."""
    starters = {s.command for s in screens if s.listed and s.family in games_off}
    turned_off = (*starters, *(f"/{feature}" for feature in Feature if feature in games_off))
    rows = []
    for topic, names in by_topic.items():
        if on := [f"`{name}`" for name in names if not name.startswith(turned_off)]:
            rows.append(f"{' '.join(on)}\n-# {topic}")
    return Screen(["## Commands", words.lines(*rows)], palette.VIOLET)


def about(screen: AnyScreen) -> Screen:
    name = screen.game.name
    buttons = [
        Button("Play solo", _alone(screen), Style.GO),
        Button("Open a table", ids.game(name, GameVerb.OPEN), Style.CHOICE),
    ]
    rules = table_screen.rules(screen, screen.game.settings_type())
    more = f"-# `{screen.command}` has more options."
    return Screen([*rules.parts, Row(buttons), more], screen.accent)


def _alone(screen: AnyScreen) -> str:
    return ids.game(screen.game.name, GameVerb.ALONE, *screen.first_mode)
