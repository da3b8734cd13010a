"""Shows the page of /settings for the weekly event, the daily's hour and the two roles."""

from collections.abc import Mapping

from bot.features.server_settings import ids
from bot.features.server_settings.ids import Page, Setting
from bot.features.server_settings.screens import controls
from bot.league.rhythm import NEEDS_A_NEW_ROLE, Extra, Obstacle
from bot.league.server import Automatic, Server
from bot.screens import obstacles, words
from bot.screens.parts import Button, Offer, Part, Row, Screen, Style
from bot.screens.pictures import palette
from puzzles.language import _


def panel(
    here: Server, now: int, in_the_way: Mapping[Extra, Obstacle], links: Mapping[Obstacle, str]
) -> Screen:
    """`links` has a link for each permission that can be lacking."""

    def noted(extra: Extra, text: str) -> str:
        if (why := in_the_way.get(extra)) is None:
            return text
        mend = _("[Grant it](<{link}>)", link=links[why]) if why in links else ""
        return words.lines(text, f"⚠️ {obstacles.reason(why)} {mend}".strip())

    def role(extra: Extra, setting: Setting, role_id: int | None, text: str) -> list[Part]:
        make = Button(_("Make a role"), ids.weekly(setting, ids.MAKE), Style.GO)
        if role_id is None:
            return [Offer(noted(extra, text), make)]
        why, drop = in_the_way.get(extra), Button(_("Stop using"), ids.weekly(setting))
        text = noted(
            extra, words.lines(text, None if why is Obstacle.ROLE_GONE else f"<@&{role_id}>")
        )
        return [text, Row([make, drop])] if why in NEEDS_A_NEW_ROLE else [Offer(text, drop)]

    buttons = [Button(_("Back"), ids.page(Page.MAIN))]
    if in_the_way:
        buttons.append(Button(_("Check again"), ids.weekly(Setting.RETRY)))
    listing = Button(
        _("Turn off") if here.lists_event else _("Turn on"),
        ids.weekly(Setting.LISTING, int(not here.lists_event)),
    )
    pings = _("**Role to ping when it opens**\n-# Anyone can take it, with a button on my posts.")
    champion = _("**Role for the season's champion**\n-# It moves on when a season closes.")
    return Screen(
        [
            _(
                "## 📅 Weekly rhythm\n-# Each change is saved at once. "
                "Hours are in the server's zone."
            ),
            words.lines(_("**Weekly event**"), _state(here, now)),
            *controls.event(here, ids.weekly),
            Offer(noted(Extra.LISTING, _listing(here)), listing),
            *role(Extra.PING, Setting.PING_ROLE, here.ping_role, pings),
            *role(Extra.CHAMPION, Setting.CHAMPION_ROLE, here.champion_role, champion),
            _("**When I post the daily**\n-# It can be played from midnight."),
            controls.hours(ids.weekly(Setting.DAILY_HOUR), here.daily_hour),
            Row(buttons),
        ],
        palette.VIOLET,
    )


def _state(here: Server, now: int) -> str | None:
    if Automatic.CONTEST in here.posts_off:
        return None
    if here.announcements is None:
        return _("⚠️ It needs an announcement channel. **Back** lets you choose one.")
    if coming := controls.next_event(here, now):
        return f"-# {coming}"
    return _("⚠️ Its game is turned off in this server. **Back** lets you turn it on.")


def _listing(here: Server) -> str:
    if not here.lists_event:
        return _("**Listed in Discord's events:** no")
    needs = None if here.weekly else _("-# It is listed once it has a day and an hour.")
    return words.lines(_("**Listed in Discord's events:** yes"), needs)


def role_name(extra: Extra) -> str:
    return _("Oddhat pings") if extra is Extra.PING else _("Oddhat champion")
