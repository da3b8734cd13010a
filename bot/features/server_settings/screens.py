"""A server's settings, as a panel of menus."""

from collections.abc import Iterable

from bot.features.server_settings import ids, zones
from bot.features.server_settings.ids import Setting
from bot.league.server import Automatic, Server
from bot.screens import user_text, words
from bot.screens.game import AnyScreen
from bot.screens.parts import Button, ChannelMenu, Form, Menu, Offer, Screen
from bot.screens.pictures import palette
from bot.screens.switch import Switch
from puzzles.language import N_, _

TURN_SECONDS = (30, 60, 120, 300, 600)

POSTS = {
    Automatic.DAILY: N_("The daily"),
    Automatic.CONTEST: N_("A weekly contest"),
    Automatic.PODIUM: N_("Each season's podium"),
}


def switches(screens: Iterable[AnyScreen], features: Iterable[Switch]) -> dict[str, str]:
    """All that a server can turn off."""
    games = {screen.game.name: _(screen.title) for screen in screens if screen.listed}
    return games | {feature.name: _(feature.label) for feature in features}


def panel(here: Server, games: dict[str, str], now: int) -> Screen:
    turns = {str(n): words.span(n) for n in TURN_SECONDS}
    zone = _(
        "**Time zone:** {zone}\n-# It is {time} there. The next daily comes {when}.",
        zone=user_text.marked(zones.written(here.time_zone)),
        time=zones.local_time(here.time_zone, now),
        when=words.when(here.next_midnight(now)),
    )
    announcements = [here.announcements] if here.announcements else []
    return Screen(
        [
            _("## ⚙️ Settings\n-# Each change is saved at once."),
            Offer(zone, Button(_("Change"), ids.setting(Setting.ASK_ZONE))),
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
        ],
        palette.VIOLET,
    )


def zone_form(here: Server) -> Form:
    label, now = _("A city, a zone's name, or an offset from UTC"), zones.written(here.time_zone)
    return Form(
        ids.setting(Setting.ZONE), _("Time zone"), label, zones.LONGEST, "Europe/Paris", now
    )
