"""Shows a server's settings, as a panel of menus."""

from collections.abc import Iterable

from bot.features.server_settings import ids, rules
from bot.features.server_settings.ids import Page, Setting
from bot.features.server_settings.screens import controls
from bot.league.server import Automatic, Server
from bot.screens import words
from bot.screens.game import AnyScreen
from bot.screens.parts import Button, ChannelMenu, Menu, Offer, Screen
from bot.screens.pictures import palette
from bot.screens.switch import Switch
from puzzles.language import N_, _

POSTS = {
    Automatic.DAILY: N_("The daily"),
    Automatic.CONTEST: N_("The weekly event"),
    Automatic.PODIUM: N_("Each season's podium"),
}


def switches(screens: Iterable[AnyScreen], features: Iterable[Switch]) -> dict[str, str]:
    games = {
        each.family: _(each.title)
        for each in screens
        if each.family == each.game.name and each.listed
    }
    return games | {feature.name: _(feature.label) for feature in features}


def panel(here: Server, games: dict[str, str], now: int) -> Screen:
    turns = {str(n): words.span(n) for n in rules.TURN_SECONDS}
    announcements = [here.announcements] if here.announcements else []
    return Screen(
        [
            _("## ⚙️ Settings\n-# Each change is saved at once."),
            controls.zone(here, now, ids.setting),
            *controls.languages(here, ids.setting),
            _("**Announcement channel**"),
            ChannelMenu(ids.setting(Setting.ANNOUNCE), _("None, so I post nothing"), announcements),
            _("**What I post there**"),
            Menu(
                ids.setting(Setting.POSTS),
                _("Nothing"),
                {str(topic): _(label) for topic, label in POSTS.items()},
                [topic for topic in POSTS if topic not in here.posts_off],
                many=True,
            ),
            _("**Channels for games**"),
            ChannelMenu(ids.setting(Setting.CHANNELS), _("Any channel"), here.channels, many=True),
            _("**Games that are on**"),
            Menu(
                ids.setting(Setting.GAMES),
                _("No games"),
                games,
                [name for name in games if name not in here.games_off],
                many=True,
            ),
            _("**Time for each move, in new games**"),
            Menu(ids.setting(Setting.TURN), _("Time for a move"), turns, [str(here.live_turn)]),
            Offer(
                _("**Weekly rhythm**\n-# The weekly event, the daily's hour, pings and roles"),
                Button(_("Open"), ids.page(Page.WEEKLY)),
            ),
        ],
        palette.VIOLET,
    )
