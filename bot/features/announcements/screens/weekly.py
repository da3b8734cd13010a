"""Shows the weekly event's ping, and its entry among a server's scheduled events."""

from bot.delivery.server_actions import Entry
from bot.features.announcements import ids
from bot.league.rhythm import SIGN_UP_SECONDS, EventKind, Occasion
from bot.screens import words
from bot.screens.parts import Button, Offer, Screen, notice
from puzzles.language import N_, _

LISTED_SECONDS = 60 * 60

_NAMES = {
    EventKind.CONTEST: N_("Oddhat's weekly contest"),
    EventKind.TOURNAMENT: N_("Oddhat's weekly tournament"),
    EventKind.NIGHT: N_("Oddhat's club night"),
}
_ABOUT = {
    EventKind.CONTEST: N_("A new hat puzzle opens. Teams have a week to find the best plan."),
    EventKind.TOURNAMENT: N_("Ranked duels with coins or dice. Sign-up opens {span} before."),
    EventKind.NIGHT: N_("New puzzles and riddles, in teams. Sign-up opens {span} before."),
}
_PINGS = {
    EventKind.CHALLENGE: N_("{role} This week's challenge is open."),
    EventKind.CONTEST: N_("{role} This week's contest is open."),
    EventKind.TOURNAMENT: N_("{role} This week's tournament is open."),
    EventKind.NIGHT: N_("{role} This week's club night is open."),
}


def entry(event: Occasion) -> Entry:
    about = _(_ABOUT[event.kind], span=words.span(SIGN_UP_SECONDS))
    ends_at = event.starts_at + LISTED_SECONDS
    return Entry(_(_NAMES[event.kind]), about, event.channel_id, event.starts_at, ends_at)


def ping(kind: EventKind, role_id: int) -> Screen:
    return Screen([_(_PINGS[kind], role=_mention(role_id)), offer()])


def offer() -> Offer:
    return Offer(
        _("-# Get a ping when the weekly event opens, or stop getting one."),
        Button(_("Pings"), ids.PINGS, emoji="🔔"),
    )


def choice(role_id: int, *, is_in: bool) -> Screen:
    if is_in:
        text = _("🔔 You have {role}, so I'll ping you once a week.", role=_mention(role_id))
        return notice(text, Button(_("Stop the pings"), ids.pings(ids.OFF)))
    text = _("🔕 You get no ping for the weekly event.")
    return notice(text, Button(_("Ping me"), ids.pings(ids.ON)))


def _mention(role_id: int) -> str:
    return f"<@&{role_id}>"
