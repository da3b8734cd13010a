from collections.abc import Callable
from dataclasses import dataclass

import discord
from discord import app_commands

from bot.commands import error_replies
from bot.commands.context import CommandContext, SlashCommand, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.delivery import permissions
from bot.delivery.reply import Reply
from bot.features.open_games import rules
from bot.features.open_games import screens as games_screen
from bot.features.open_games.ids import OpenVerb
from bot.features.open_games.screens import Listed
from bot.features.open_games.service import OpenGames
from bot.screens.board_content import BoardContent
from bot.screens.parts import MENU_SIZE, notice
from bot.tables.activity import Activity
from puzzles.language import N_, _


@dataclass(frozen=True)
class OpenGamesCommands:
    context: CommandContext
    open_games: OpenGames
    content_of: Callable[[Activity], BoardContent]

    def slash_commands(self) -> list[SlashCommand]:
        @app_commands.command(
            name="games", description=N_("Find an open game, post its board again or end it")
        )
        async def list_games(interaction: discord.Interaction) -> None:
            async with self.context.answering(interaction, public=False) as reply:
                press, nearby = press_of(interaction), _this_channel(interaction)
                further = [None] if permissions.manages(interaction) else []
                in_a_thread = isinstance(interaction.channel, discord.Thread)
                found, total = await self.open_games.listed(
                    press, [*nearby, *further], MENU_SIZE, in_a_thread=in_a_thread
                )
                listed = [await self._listed(activity) for activity in found]
                await reply.private(games_screen.listing(listed, total, press.player.id, nearby))

        return [list_games]

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        match fields:
            case [activity_id, verb] if verb in set(OpenVerb):
                await self._on_verb(reply, int(activity_id), OpenVerb(verb))
            case _:
                raise UnknownButtonError

    async def _listed(self, activity: Activity) -> Listed:
        content, link = self.content_of(activity), await self.context.link(activity)
        age = await self.context.age_of_board(activity)
        return Listed(activity, content.title, link, age, content.if_ended)

    async def _on_verb(self, reply: Reply, activity_id: int, verb: OpenVerb) -> None:
        press = press_of(reply.interaction)
        match verb:
            case OpenVerb.CHOOSE:
                activity = await self.open_games.get(press, activity_id)
                forfeits = rules.would_forfeit(activity, press.player.id)
                listed = await self._listed(activity)
                is_moderator = permissions.moderates(reply.interaction, activity.channel_id)
                may_end = is_moderator or press.player.id == activity.host_id
                await reply.update(
                    games_screen.chosen(listed, press.player.id, forfeits=forfeits, may_end=may_end)
                )
            case OpenVerb.ASK_TO_END:
                listed = await self._listed(await self.open_games.get(press, activity_id))
                await reply.update(games_screen.confirmation(listed))
            case OpenVerb.BRING if permissions.must_reply_in_private(reply.interaction):
                self.context.check_rate_limit(press.player.id)
                activity = await self.open_games.get(press, activity_id)
                await self.context.show_in_private(reply, activity)
            case OpenVerb.BRING:
                self.context.check_rate_limit(press.player.id)
                await reply.offer_to_post()
                activity = await self.open_games.bring_down(press, activity_id)
                async with error_replies.showing(reply):
                    await self.context.publish(activity_id)
                    link = await self.context.link(activity)
                    await reply.update(
                        notice(
                            _("[Its board](<{link}>) is at the bottom of its channel.", link=link)
                        )
                    )
            case OpenVerb.END:
                activity = await self.open_games.get(press, activity_id)
                is_moderator = permissions.moderates(reply.interaction, activity.channel_id)
                await self.open_games.end(press, activity, is_moderator=is_moderator)
                async with error_replies.showing(reply):
                    await reply.update(notice(_("It has ended.")))


def _this_channel(interaction: discord.Interaction) -> list[int]:
    assert interaction.channel_id is not None
    channel = interaction.channel
    threads = channel.threads if isinstance(channel, discord.TextChannel) else []
    return [interaction.channel_id, *(thread.id for thread in threads if not thread.is_private())]
