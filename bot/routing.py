"""Sends each button, menu and form to the feature that registered the first field of its id."""

from collections.abc import Mapping
from typing import Any

import discord

from bot.commands.context import ButtonHandler, CommandContext
from bot.commands.error_replies import UnknownButtonError


async def route(
    context: CommandContext, handlers: Mapping[str, ButtonHandler], interaction: discord.Interaction
) -> None:
    async with context.answering(interaction, public=False) as reply:
        topic, *fields = _fields(interaction)
        if topic not in handlers:
            raise UnknownButtonError
        await handlers[topic](reply, fields)


def _fields(interaction: discord.Interaction) -> list[str]:
    """Returns the id's fields, and then what was chosen in a menu or typed in a form."""
    data: dict[str, Any] = dict(interaction.data or {})
    # A form's note comes back too, with no box in it.
    boxes = [part["component"] for part in data.get("components", []) if "component" in part]
    typed = [box.get("value") or "" for box in boxes]
    return [*":".join([data["custom_id"], *data.get("values", [])]).split(":"), *typed]
