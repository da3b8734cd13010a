"""Plays with an installed Oddhat, which takes its migrations, grammar, data and catalogues."""

import asyncio
import sys
import tempfile
from fractions import Fraction
from pathlib import Path

import discord
import simcord

import bot
from bot.app import Oddhat
from bot.hosting.playground import site
from bot.runtime.shards import Shards
from bot.runtime.workers import Workers
from bot.store.sqlite import Sqlite
from puzzles import custom, language

GAME_SHOW = "seats: 3\nhats: 2\npass: yes\nwin: right >= 1 and wrong == 0"


async def play(env):
    server = env.create_guild()
    channel, alice = (
        server.create_text_channel("games"),
        server.add_member(
            env.create_user("Alice"),
            roles=[server.create_role("Mod", permissions=discord.Permissions(manage_guild=True))],
        ),
    )
    await env.settle()

    def shows(result, text):
        shown = env.backend.get_message(channel.id, result.response.id).components
        assert text in str(shown), shown

    board = await alice.slash(channel, "penney challenge")
    await alice.click(board.response, label="Start")
    shows(await alice.click(board.response, label="HHH"), "THH beats HHH in 7/8")
    rung = await alice.slash(channel, "strategy try", puzzle="ebert-3")
    shows(await alice.click(rung.response, label="Guide"), "pass")
    form = await alice.click(rung.response, label="Type")
    shows(await alice.submit_modal(form, {"text": "black"}), "1/8")
    assert custom.best_plan(GAME_SHOW).score == Fraction(3, 4)
    settings = await alice.slash(channel, "settings")
    await alice.select(settings.response, ["de"], custom_id="setting:language")
    shows(await alice.slash(channel, "night"), "Runden")


async def main():
    assert Path(bot.__file__).is_relative_to(sys.prefix)
    assert (site.PAGE / "page.js").is_file()
    for tag, word in {"de": "schwarz", "es-419": "negro", "pt-BR": "preto"}.items():
        with language.speaking(language.nearest(tag)):
            assert language._("black") == word
    with tempfile.TemporaryDirectory() as folder, Workers() as workers:
        oddhat = Oddhat(Sqlite(Path(folder) / "oddhat.db"), workers, Shards(count=1))
        env = simcord.Env(oddhat, settle_timeout=30)
        # Left alone, simcord waits out any timer that is nearly due.
        env._schedule_timer = lambda *_: None
        try:
            await env.start()
            await play(env)
        finally:
            await env.shutdown()
            await oddhat.close_services()


if __name__ == "__main__":
    asyncio.run(main())
