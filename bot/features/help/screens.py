"""The screens of /help: the games, one game's rules, and the list of commands."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from bot.features.help.ids import COMMANDS
from bot.features.table.screens import frame as table_screen
from bot.screens import ids, season, words
from bot.screens.game import AnyScreen
from bot.screens.ids import GameVerb
from bot.screens.parts import Button, Divider, Menu, Offer, Part, Row, Screen, Style
from bot.screens.pictures import palette
from bot.screens.switch import Switch


def overview(
    screens: Iterable[AnyScreen], features: Iterable[Switch], games_off: Collection[str]
) -> Screen:
    games = [screen for screen in screens if screen.listed and screen.family not in games_off]
    parts: list[Part] = ["## Oddhat\nFamous paradoxes, as games. Pick one and see if it fools you."]
    for screen in games:
        play = Button(f"Play {screen.title.replace('The ', 'the ')}", _alone(screen), Style.GO)
        parts.append(Offer(f"**{screen.emoji} {screen.title}**\n{screen.pitch}", play))
    if games:
        titles = {f"{s.game.name}:{GameVerb.RULES}": f"{s.emoji} {s.title}" for s in games}
        parts.append(Menu(ids.Topic.GAME, "Rules, or play with friends", titles))
    more = [
        each.help_button for each in features if each.help_button and each.name not in games_off
    ]
    more.append(Button("Commands", COMMANDS))
    return Screen([*parts, Row(more), Divider(), f"-# {season.POINTS}"], palette.VIOLET)


def commands(
    by_topic: Mapping[str, Sequence[str]],
    screens: Iterable[AnyScreen],
    features: Iterable[Switch],
    games_off: Collection[str],
) -> Screen:
    """Each command is named in full, such as "/dice odds"."""
    starters = {s.command for s in screens if s.listed and s.family in games_off}
    turned_off = (*starters, *(f"/{each.name}" for each in features if each.name in games_off))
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
    rules = table_screen.rules(screen, screen.game.usual_settings())
    more = f"-# `{screen.command}` has more options."
    return Screen([*rules.parts, Row(buttons), more], screen.accent)


def _alone(screen: AnyScreen) -> str:
    return ids.game(screen.game.name, GameVerb.ALONE, *screen.first_mode)
