from contextlib import suppress

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.commands import titles
from bot.commands.context import CommandContext, press_of
from bot.delivery import languages
from bot.features.puzzles import ids
from bot.features.puzzles.commands.builder import Builder
from bot.features.puzzles.commands.puzzle import PuzzleButtons
from bot.features.puzzles.ids import Start
from bot.features.puzzles.screens import listing
from bot.features.puzzles.service import Puzzles
from bot.league import switches
from bot.panels.plans.screens.about import rung_title
from bot.screens import user_text
from puzzles import PuzzleError
from puzzles.hats.catalogue.ladder import find_rung, rungs
from puzzles.language import N_, _, speaking


class PuzzleCommands(
    app_commands.Group, name="puzzle", description=N_("Make your own hat puzzle, or try another's")
):
    def __init__(
        self, context: CommandContext, puzzles: Puzzles, buttons: PuzzleButtons, builder: Builder
    ) -> None:
        super().__init__()
        self.context, self.puzzles, self.buttons, self.builder = context, puzzles, buttons, builder

    @app_commands.command(description=N_("Build a hat puzzle from menus, or go on with your draft"))
    @app_commands.describe(like=N_("A puzzle to start from: this server's, a classic or a rung"))
    async def new(self, interaction: discord.Interaction, like: str | None = None) -> None:
        async with self.context.answering(interaction, public=False) as reply:
            await self.context.require_on(interaction, switches.PUZZLES)
            if like:
                key = _puzzle_or_rung(like, await self._titles(interaction, with_rungs=True))
                await self.builder.offer_start(reply, Start.COPY, key)
            else:
                await self.builder.open(reply)

    @app_commands.command(name="list", description=N_("This server's puzzles, and the classics"))
    async def list_puzzles(self, interaction: discord.Interaction) -> None:
        async with self.context.answering(interaction, public=False) as reply:
            await self.buttons.on_press(reply, [ids.PuzzleVerb.LIST])

    @app_commands.command(description=N_("One puzzle: play it, write a plan for it, or solve it"))
    @app_commands.describe(puzzle=N_("Its title"))
    async def show(self, interaction: discord.Interaction, puzzle: str) -> None:
        async with self.context.answering(interaction, public=False) as reply:
            await self.context.require_on(interaction, switches.PUZZLES)
            key = _meant(puzzle, await self._titles(interaction, with_rungs=False))
            await reply.private(await self.buttons.card(reply, key))

    @new.autocomplete("like")
    async def suggest_any(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return titles.suggested(typed, await self._titles(interaction, with_rungs=True))

    @show.autocomplete("puzzle")
    async def suggest(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return titles.suggested(typed, await self._titles(interaction, with_rungs=False))

    async def _titles(
        self, interaction: discord.Interaction, *, with_rungs: bool
    ) -> dict[str, str]:
        listed = await self.puzzles.listed(press_of(interaction))
        with speaking(languages.of_reply(interaction, public=False)):
            own = {each.key: user_text.in_full(listing.label(each)) for each in listed}
            ladder = rungs().values() if with_rungs else ()
            return own | {f"{ids.RUNG}{rung.id}": rung_title(rung) for rung in ladder}


def _puzzle_or_rung(typed: str, by_key: dict[str, str]) -> str:
    """A rung goes by any of the names that `/strategy try` takes."""
    try:
        return _meant(typed, by_key)
    except PuzzleError:
        with suppress(PuzzleError):
            return f"{ids.RUNG}{find_rung(typed).id}"
        raise


def _meant(typed: str, by_key: dict[str, str]) -> str:
    return titles.meant(
        rung if (rung := f"{ids.RUNG}{typed}") in by_key and typed not in by_key else typed,
        by_key,
        several=_("Several puzzles have that in their title. Choose one as you type."),
        none=_("No puzzle here has that title. `/puzzle list` shows them all."),
    )
