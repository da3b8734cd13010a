"""Holds every use of simcord's private names, which are why its version is pinned exactly."""

import asyncio
from collections.abc import Mapping
from functools import partial
from typing import Any

import discord
import simcord


def environment(bot: discord.Client) -> simcord.Env:
    env: Any = simcord.Env(bot, settle_timeout=30)
    # Left alone, simcord waits out any timer that is nearly due, in the middle of a click.
    env._schedule_timer = lambda *_: None
    env._settle_internal = partial(env._settle_internal, idle=0.0002)
    return env  # type: ignore[no-any-return]


def take_turns(preview: Any, turn: asyncio.Lock) -> None:
    """Make a click wait for the clock's tick, count even after a redraw, and show in every tab."""
    act = preview._action

    async def act_in_turn(page_id: str, body: Mapping[str, Any]) -> Any:
        async with turn:
            clicked, events = preview._get_page(page_id), len(preview.env.backend.transcript)
            newest = preview._initial_target(clicked.viewer, clicked.channel_id)
            preview._advance_presentation_time()
            result = await act(page_id, {**body, "published_revision": clicked.revision})
            if len(preview.env.backend.transcript) > events:
                _scroll_to_the_reply(preview, clicked, newest)
                for page in [*preview._pages.values()]:
                    if page is not clicked and page.id in preview._pages:
                        preview._publish(page, reason="refresh")
            return result

    preview._action = act_in_turn


def _scroll_to_the_reply(preview: Any, page: Any, newest_before: int | None) -> None:
    newest = preview._initial_target(page.viewer, page.channel_id)
    if (newest or 0) > (newest_before or 0):
        page.target_id, page.window_end_id = newest, None
        preview._publish(page, reason="navigation")
