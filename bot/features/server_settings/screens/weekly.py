"""The page of /settings for the weekly event, the daily's hour and the two roles."""

from collections.abc import Mapping

from bot.features.server_settings import ids
from bot.features.server_settings.ids import Page, Setting
from bot.features.server_settings.screens import controls
from bot.league.rhythm import Extra, Obstacle
from bot.league.server import Automatic, Server
from bot.screens import obstacles, words
from bot.screens.parts import Button, Offer, RoleMenu, Row, Screen
from bot.screens.pictures import palette
from puzzles.language import _


def panel(
    here: Server, now: int, in_the_way: Mapping[Extra, Obstacle], links: Mapping[Obstacle, str]
) -> Screen:
    """`links` has one for each permission that can be lacking."""

    def noted(extra: Extra, text: str) -> str:
        if (why := in_the_way.get(extra)) is None:
            return text
        mend = _("[Grant it](<{link}>)", link=links[why]) if why in links else ""
        return words.lines(text, f"⚠️ {obstacles.reason(why)} {mend}".strip())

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
            noted(Extra.PING, pings),
            RoleMenu(
                ids.weekly(Setting.PING_ROLE),
                _("No role"),
                _shown(here.ping_role, in_the_way.get(Extra.PING)),
            ),
            noted(Extra.CHAMPION, champion),
            RoleMenu(
                ids.weekly(Setting.CHAMPION_ROLE),
                _("No role"),
                _shown(here.champion_role, in_the_way.get(Extra.CHAMPION)),
            ),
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


def _shown(role_id: int | None, why: Obstacle | None) -> int | None:
    return None if why is Obstacle.ROLE_GONE else role_id
