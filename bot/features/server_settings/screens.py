"""A server's settings, as a panel of menus."""

from collections.abc import Iterable

from bot.features.server_settings import ids, zones
from bot.features.server_settings.ids import Setting
from bot.league.server import Automatic, Server
from bot.screens import words
from bot.screens.game import AnyScreen
from bot.screens.parts import Button, ChannelMenu, Form, Menu, Offer, Screen
from bot.screens.pictures import palette
from bot.screens.switch import Switch

TURN_SECONDS = (30, 60, 120, 300, 600)

POSTS = {
    Automatic.DAILY: "The daily",
    Automatic.CONTEST: "A weekly contest",
    Automatic.PODIUM: "Each season's podium",
}


def switches(screens: Iterable[AnyScreen], features: Iterable[Switch]) -> dict[str, str]:
    """All that a server can turn off."""
    games = {screen.game.name: screen.title for screen in screens if screen.listed}
    return games | {feature.name: feature.label for feature in features}


def panel(here: Server, games: dict[str, str], now: int) -> Screen:
    turns = {str(n): words.span(n) for n in TURN_SECONDS}
    zone = (
        f"**Time zone:** {zones.written(here.time_zone)}\n"
        f"-# It is {zones.local_time(here.time_zone, now)} there. "
        f"Days and seasons turn at its midnight, {words.when(here.next_midnight(now))}."
    )
    announcements = [here.announcements] if here.announcements else []
    return Screen(
        [
            "## ⚙️ Settings\n-# Each change is saved at once.",
            Offer(zone, Button("Change", ids.setting(Setting.ASK_ZONE))),
            "**Announcement channel**",
            ChannelMenu(ids.setting(Setting.ANNOUNCE), "None, so I post nothing", announcements),
            "**What I post there**",
            Menu(
                ids.setting(Setting.POSTS),
                "Nothing",
                {str(topic): label for topic, label in POSTS.items()},
                [topic for topic in POSTS if topic not in here.posts_off],
                many=True,
            ),
            "**Channels for games**",
            ChannelMenu(ids.setting(Setting.CHANNELS), "Any channel", here.channels, many=True),
            "**Games that are on**",
            Menu(
                ids.setting(Setting.GAMES),
                "None",
                games,
                [name for name in games if name not in here.games_off],
                many=True,
            ),
            "**A live turn, in new games**",
            Menu(ids.setting(Setting.TURN), "A live turn", turns, [str(here.live_turn)]),
        ],
        palette.VIOLET,
    )


def zone_form(here: Server) -> Form:
    label, now = "A city, a zone's name, or an offset from UTC", zones.written(here.time_zone)
    return Form(ids.setting(Setting.ZONE), "Time zone", label, zones.LONGEST, "Europe/Paris", now)
