"""Writes lists, times and links."""

import re
from collections.abc import Sequence
from typing import Literal

from babel.dates import format_timedelta
from babel.units import format_unit

from bot.tables import places
from puzzles import language
from puzzles.language import N_, _, ngettext

ENDED_EARLY = N_("It was ended early, so it has no result.")

_MEDALS = {1: " 🥇", 2: " 🥈", 3: " 🥉"}


def listed(
    items: Sequence[str], style: Literal["standard", "or"] = "standard", *, most: int = 8
) -> str:
    """A list reads like "a, b and c", or "a, b and 40 more"."""
    if len(items) > most:
        items = [*items[: most - 1], ngettext("{n} more", "{n} more", len(items) - most + 1)]
    return language.listed(items, style)


def and_more(unshown: int) -> str | None:
    return ngettext("-# And {n} more", "-# And {n} more", unshown) if unshown > 0 else None


def mentions(user_ids: Sequence[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)


def seats(numbers: Sequence[int]) -> str:
    """Seats count from 0, and read like "seat 1" or "seats 1 and 3"."""
    which = listed([str(seat + 1) for seat in numbers], most=12)
    return ngettext("seat {which}", "seats {which}", len(numbers), which=which)


def spoiler(text: str) -> str:
    """A spoiler is hidden until it is tapped. Each line keeps its heading or its small print."""
    return re.sub(r"^(#+ |-# )?(.+)$", r"\1||\2||", text, flags=re.MULTILINE)


def when(timestamp: int) -> str:
    """Each player's app counts this down by itself."""
    return f"<t:{timestamp}:R>"


def date_and_time(timestamp: int) -> str:
    """Each player's app shows this in their own time zone."""
    return f"<t:{timestamp}:f>"


def span(seconds: int) -> str:
    """A span is given in the largest unit that divides it, such as "5 minutes"."""
    units = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}
    unit = next(unit for unit, size in units.items() if seconds % size == 0)
    return format_unit(seconds // units[unit], f"duration-{unit}", locale=language.current().code)


def ago(seconds: int) -> str:
    """This is for a menu, where Discord draws no countdown."""
    if seconds < 60:
        return _("just now")
    return format_timedelta(
        -seconds, threshold=1, add_direction=True, locale=language.current().code
    )


def link(server_id: int, channel_id: int, message_id: int | None) -> str:
    place = f"https://discord.com/channels/{places.discord_server(server_id) or '@me'}/{channel_id}"
    return f"{place}/{message_id}" if message_id else place


def ranked(rank: int, who: str, score: str, *, medal: bool = True) -> str:
    # Discord would renumber a line that began "2.", which would undo shared ranks.
    return f"`#{rank}` {dotted(who, score)}{_MEDALS.get(rank, '') if medal else ''}"


def numbered(*steps: str) -> str:
    return "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))


def lines(*texts: str | None) -> str:
    return "\n".join(text for text in texts if text)


def dotted(*texts: str | None) -> str:
    return " · ".join(text for text in texts if text)


def unbroken(text: str) -> str:
    """The text is never split between two lines."""
    return text.replace(" ", "\xa0")
