"""Handles /nights, and the buttons that put a programme together."""

from dataclasses import dataclass
from functools import partial

import discord
from discord import app_commands

from bot.commands import error_replies
from bot.commands.context import CommandContext, SlashCommand, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.delivery import permissions
from bot.delivery.reply import Reply
from bot.features.night.commands.opening import Opening
from bot.features.night.ids import BuildVerb
from bot.features.night.rules import own_questions, preparing
from bot.features.night.rules import programme as rules
from bot.features.night.rules.own_questions import Way
from bot.features.night.rules.programme import Item, Programme, Shelf
from bot.features.night.rules.rounds import Kind
from bot.features.night.screens import own_questions as question_screens
from bot.features.night.screens import programmes as screens
from bot.features.night.screens import results
from bot.features.night.service.nights import Nights
from bot.features.night.service.programmes import Programmes
from bot.league import switches
from bot.screens import user_text
from bot.screens.parts import MENU_SIZE
from bot.tables import random_ids
from bot.tables.source import Source
from puzzles.language import N_, _


@dataclass(frozen=True)
class ProgrammeCommands:
    context: CommandContext
    nights: Nights
    programmes: Programmes
    opening: Opening

    def slash_command(self) -> SlashCommand:
        @app_commands.command(
            name="nights", description=N_("Past club nights, and programmes for the next")
        )
        @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
        async def list_nights(interaction: discord.Interaction) -> None:
            async with self.context.answering(interaction, public=False) as reply:
                await self.on_past(reply, [])

        return list_nights

    async def on_past(self, reply: Reply, fields: list[str], page: int = 0) -> None:
        press, interaction = press_of(reply.interaction), reply.interaction
        await self.context.require_on(interaction, switches.NIGHT)
        if fields:
            night = await self.nights.get(int(fields[0]), press_of(reply.interaction))
            await reply.private(await self.context.draw(partial(results.final, night)))
            return
        past = await self.nights.past(
            press, anywhere=permissions.manages(interaction), most=MENU_SIZE
        )
        listed = await self.programmes.listed(press.server_id)
        await reply.panel(
            screens.overview(past, listed, self.context.clock(), press.player.id, page)
        )

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        press, programmes = press_of(reply.interaction), self.programmes
        await self.context.require_on(reply.interaction, switches.NIGHT)
        get = partial(programmes.get, press.server_id)
        match fields:
            case [BuildVerb.PAGE, page]:
                await self.on_past(reply, [], int(page))
            case [BuildVerb.ASK | BuildVerb.ASKED | BuildVerb.PREVIEW as verb, key, *rest]:
                await self._on_question(reply, await get(key), [verb, *rest])
            case [BuildVerb.MOVE, key, place, name]:
                await self._show(reply, await get(key), moving=(int(place), name))
            case [BuildVerb.SHOW, *_, key]:
                await self._show(reply, await get(key))
            case [BuildVerb.HOST, key, mode]:
                self.context.check_rate_limit(press.player.id)
                await self.opening.open(reply, key, "hosted" if mode == "hosted" else "rehearsal")
            case [BuildVerb.BROWSE, key, page, kind]:
                puzzles = await programmes.every_puzzle(press)
                shelf = partial(screens.shelf, await get(key), Kind(kind), puzzles, int(page))
                await reply.panel(await self.context.draw(shelf))
            case [BuildVerb.NAME, key]:
                await reply.form(screens.title_form(await get(key) if key else None))
            case [BuildVerb.ASK_TO_DELETE, key]:
                await reply.panel(screens.confirm_deletion(await get(key)))
            case [BuildVerb.DELETE, key]:
                await programmes.delete(
                    press, key, is_moderator=permissions.manages(reply.interaction)
                )
                async with error_replies.showing(reply):
                    await self.on_past(reply, [])
            case _:
                saved = await self._save(reply, fields)
                async with error_replies.showing(reply):
                    await self._show(reply, saved)

    async def _on_question(self, reply: Reply, programme: Programme, fields: list[str]) -> None:
        press, form = press_of(reply.interaction), partial(question_screens.form, programme.key)
        match fields:
            case [BuildVerb.ASK, way] if way in set(Way):
                await reply.form(form(f"q{random_ids.new_id() % 10**9}", Way(way)))
                return
            case [BuildVerb.ASK, key]:
                own = rules.question_in(programme, key, press.player.id)
                await reply.form(form(key, own.way, own.typed))
                return
            case [BuildVerb.ASKED, key, way, *typed]:
                read = partial(own_questions.read, Way(way), typed)
                own, __ = await self.context.work_queue.run(press, read, capped=False)
                add = partial(rules.with_question, key=key, question=own)
                await self.programmes.change(press, programme.key, add)
            case [BuildVerb.PREVIEW, key]:
                own = rules.question_in(programme, key, press.player.id)
            case _:
                raise UnknownButtonError
        async with error_replies.showing(reply):
            # Its answer is that of `/penney odds` or `/dice odds` by another way.
            preview = partial(question_screens.preview, programme.key, key, own)
            await reply.panel(await self.context.work_out(reply, preview))

    async def _save(self, reply: Reply, fields: list[str]) -> Programme:
        press, programmes = press_of(reply.interaction), self.programmes
        match fields:
            case [BuildVerb.NAMED, "", title]:
                return await programmes.create(press, title)
            case [BuildVerb.NAMED, key, title]:
                return await programmes.change(press, key, partial(rules.retitled, title=title))
            case [BuildVerb.COPY, key]:
                original = await programmes.get(press.server_id, key)
                title = _("My copy of {title}", title=user_text.in_full(screens.title(original)))
                return await programmes.create(press, title[: rules.LONGEST_TITLE], original)
            case [BuildVerb.ADD, key, name]:
                item = Item.named(name)
                if item.shelf is Shelf.PUZZLE:
                    # Only working it out shows whether it is small enough.
                    puzzles = {item.key: await programmes.puzzles.get(press, item.key)}
                    await self.context.work_queue.run(
                        press,
                        partial(preparing.rounds, Programme(key, Source(), (item,)), puzzles, ""),
                    )
                return await programmes.change(press, key, partial(rules.with_item, item=item))
            case [BuildVerb.MOVE, key, place, name, to]:
                move = partial(rules.moved, place=int(place), name=name, to=int(to))
                return await programmes.change(press, key, move)
            case [BuildVerb.REMOVE, key, place, name]:
                remove = partial(rules.without, place=int(place), name=name)
                return await programmes.change(press, key, remove)
            case _:
                raise UnknownButtonError

    async def _show(
        self, reply: Reply, programme: Programme, moving: tuple[int, str] | None = None
    ) -> None:
        press, is_moderator = press_of(reply.interaction), permissions.manages(reply.interaction)
        puzzles = await self.programmes.every_puzzle(press, among={i.key for i in programme.items})
        card = partial(screens.card, programme, puzzles, press.player.id, is_moderator=is_moderator)
        if moving:
            card = partial(screens.moving, programme, puzzles, press.player.id, *moving)
        await reply.panel(await self.context.draw(card))
