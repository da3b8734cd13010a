"""Shows a new server's set-up, on one panel. It says what will be posted before anything is."""

from dataclasses import replace
from functools import partial

from bot.features.server_settings import ids
from bot.features.server_settings.ids import Page, Setting
from bot.features.server_settings.screens import controls
from bot.league.server import Automatic, Server
from bot.screens import words
from bot.screens.ids import Topic
from bot.screens.parts import Button, ChannelMenu, Divider, Row, Screen, Style
from bot.screens.pictures import palette
from puzzles.language import _


def panel(here: Server, proposed: int | None, now: int) -> Screen:
    id_of = partial(ids.set_up, proposed)
    buttons = [Button(_("More settings"), ids.page(Page.MAIN))]
    if proposed is None:
        heading = _("I post nothing by myself until you choose a channel.")
        if here.announcements:
            heading = _("I still post in <#{channel_id}>.", channel_id=here.announcements)
            buttons.insert(0, Button(_("Stop posting"), id_of(Setting.ANNOUNCE)))
    elif proposed == here.announcements:
        heading = _("✅ **All set.** In <#{channel_id}> I post:", channel_id=proposed)
    else:
        heading = _(
            "Once you press **Start posting**, I'll post in <#{channel_id}>:", channel_id=proposed
        )
        buttons.insert(0, Button(_("Start posting"), id_of(Setting.ANNOUNCE, proposed), Style.GO))
    planned = replace(here, announcements=proposed)
    if not here.announcements:
        planned = replace(planned, weekly_since=now)
    return Screen(
        [
            _("## ⚙️ Set up"),
            *controls.languages(here, id_of),
            controls.zone(here, now, id_of),
            _("**Channel for my posts**"),
            ChannelMenu(
                id_of(Setting.PROPOSE), _("None, so I post nothing"), [proposed] if proposed else []
            ),
            _("**Weekly event**"),
            *controls.event(here, id_of),
            Divider(),
            words.lines(heading, *(f"- {post}" for post in _posts(planned, now) if proposed)),
            Row(buttons),
        ],
        palette.VIOLET,
    )


def _posts(here: Server, now: int) -> list[str]:
    posts, today, hour = [], here.day(now), controls.hour(here.daily_hour)
    if here.posts(Automatic.DAILY) and Topic.DAILY not in here.games_off:
        if today > here.daily_posted and now >= here.daily_at(today):
            posts.append(
                _("Today's daily puzzles at once, and new ones each day at {hour}.", hour=hour)
            )
        else:
            posts.append(_("The daily puzzles, each day at {hour}.", hour=hour))
    if coming := controls.next_event(here, now):
        posts.append(coming)
    if here.posts(Automatic.PODIUM):
        posts.append(_("The three best players, after each month."))
    return posts or [_("Nothing")]
