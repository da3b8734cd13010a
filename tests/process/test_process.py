"""The real process, against a fake Discord on loopback."""

import asyncio
import re
import signal
import socket

import discord
import pytest

from tests.bot.plays import small_print
from tests.command_line import SECONDS_TO_START, ending, oddhat, python
from tests.process.fake_discord import TOKEN, until
from tests.process.fake_gateway import user
from tests.process.hosting import LAUNCH, connected, ready

PLAYERS = {name: user(number, name) for number, name in enumerate(["Alice", "Bob", "Carol"], 1)}


async def call_by_the_plan(fake, player, panel):
    await until(lambda: "White" in panel.buttons)
    whites = sum(map(int, re.findall(r"(\d+)\swhite", panel.text)))
    await fake.press(player, panel, "White" if whites % 2 else "Black")
    await until(lambda: "You said" in panel.text)


async def test_a_game_survives_sigkill(fake, tmp_path):
    alice, *others = PLAYERS.values()
    async with ready(fake, tmp_path, "run", "--log-level", "debug") as process:
        board = await fake.slash(alice, "hats play")
        for player in others:
            await fake.press(player, board, "Join")
        await fake.press(alice, board, "Start")
        await fake.press(alice, board, "Deal")
        await until(lambda: "Look" in board.buttons)
        seal = small_print(board, "Seal")
        back, middle, front = (PLAYERS[name] for name in re.findall(r"\d: \*\*(\w+)", board.text))
        await call_by_the_plan(fake, back, await fake.ask(back, board, "Look"))
        early_panel = await fake.ask(front, board, "Look")
        await until(lambda: board.text.count(" said ") == 1)

        # This call is confirmed to its player, but the process dies before the board shows it.
        fake.edits_hang = True
        await call_by_the_plan(fake, middle, await fake.ask(middle, board, "Look"))
        process.kill()
        _, first_log = await ending(process)
    assert board.text.count(" said ") == 1

    fake.edits_hang = False
    async with ready(fake, tmp_path, "run") as process:
        await until(lambda: board.text.count(" said ") == 2)
        await fake.press(front, early_panel, "Look again")
        await call_by_the_plan(fake, front, early_panel)
        await until(lambda: "Rematch" in board.buttons)
        process.terminate()
        assert (await ending(process))[0] == 0

    assert "The team wins" in board.text
    assert "Everyone followed Oddhat's plan" in board.text
    assert small_print(board, "Seal") == seal
    assert [message.content for message in fake.messages.values() if message.content] == []
    assert fake.syncs == 1
    assert TOKEN not in first_log
    assert small_print(board, "Seed") not in first_log


async def test_a_challenge_and_its_entries_survive_sigkill(fake, tmp_path):
    alice, bob, *_ = PLAYERS.values()
    async with ready(fake, tmp_path, "run") as process:
        first = await fake.slash(alice, "strategy challenge")
        await until(lambda: "Type" in first.buttons)
        assert "leads both" in (await fake.type(alice, first, "Type", "0")).text
        process.kill()
        await ending(process)
    async with ready(fake, tmp_path, "run"):
        again = await fake.slash(bob, "strategy challenge")
        await until(lambda: "Short board: **Alice**" in again.text)
    assert again.text.partition("Can you beat me?")[0] in first.text


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_with_a_token_it_connects_and_a_signal_closes_it_cleanly(fake, tmp_path, stop):
    async with connected(fake, tmp_path) as process:
        await fake.slash(PLAYERS["Alice"], "penney challenge")
        process.send_signal(stop)
        code, log = await ending(process)
    assert code == 0
    assert "ERROR" not in log
    assert not (tmp_path / "oddhat.db-wal").exists()
    assert fake.gateway.identified["intents"] == discord.Intents(guilds=True).value
    assert fake.gateway.identified["shard"] == [0, 1]


async def test_closing_turns_presses_away_and_does_not_wait_for_ever(fake, tmp_path):
    alice, bob, carol = PLAYERS.values()
    async with ready(fake, tmp_path) as process:
        board = await fake.slash(alice, "hats play")
        fake.replies_hang = True
        await fake.press(alice, board, "Rules")
        await until(lambda: fake.hanging)
        fake.replies_hang = False
        process.terminate()
        async with asyncio.timeout(30):
            while "restarting" not in (await fake.slash(carol, "games")).text:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        await fake.press(bob, board, "Join")
        assert "restarting" in (await fake.slash(bob, "hats play")).text
        code, log = await ending(process)
    assert (code, "ERROR" in log) == (0, False)
    assert "Bob" not in board.text


async def test_a_signal_closes_it_in_the_middle_of_a_reconnection(fake, tmp_path):
    async with connected(fake, tmp_path) as process:
        fake.gateway.says_hello = False
        await fake.gateway.ask_to_reconnect()
        await until(lambda: fake.gateway.connections == 2)
        process.terminate()
        assert (await ending(process))[0] == 0


async def test_an_unreachable_gateway_is_explained(fake, tmp_path):
    fake.gateway.is_down = True
    async with python(LAUNCH, fake.port, folder=tmp_path, DISCORD_TOKEN=TOKEN) as process:
        log = await asyncio.wait_for(process.stdout.readuntil(b"still trying"), SECONDS_TO_START)
        process.terminate()
        assert (await ending(process))[0] == 0
    assert b"Traceback" not in log


async def refusal(port, folder, *arguments, **variables):
    code, output = await oddhat(*arguments, folder=folder, port=port, **variables)
    assert code == 1
    return output


async def test_a_missing_token_says_how_to_get_one(fake, tmp_path):
    assert "DISCORD_TOKEN=your-token" in await refusal(fake.port, tmp_path, "run")


async def test_a_rejected_token_says_how_to_replace_it(fake, tmp_path):
    output = await refusal(fake.port, tmp_path, "run", DISCORD_TOKEN="stale")
    assert "rejected the bot token" in output
    assert "Reset Token" in output


async def test_no_network_says_so(tmp_path):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        port = unanswered.getsockname()[1]
        assert "can't reach Discord" in await refusal(port, tmp_path, "run", DISCORD_TOKEN=TOKEN)


async def test_an_unusable_database_says_so(fake, tmp_path):
    output = await refusal(fake.port, tmp_path, "run", "--database", tmp_path, DISCORD_TOKEN=TOKEN)
    assert "can't use the database" in output


async def test_the_invite_link_asks_for_six_permissions(tmp_path):
    _, link = await oddhat("invite", folder=tmp_path, DISCORD_TOKEN=TOKEN)
    assert "client_id=1000&scope=bot+applications.commands" in link
    asked = discord.Permissions(int(re.search(r"permissions=(\d+)", link)[1]))
    assert {name for name, granted in asked if granted} == {
        "read_messages", "send_messages", "send_messages_in_threads", "attach_files",
        "create_private_threads", "read_message_history",
    }  # fmt: skip


@pytest.mark.parametrize(("players", "limit"), [(1, 2), (101, 100)])
async def test_the_playground_refuses_too_few_or_too_many_players(tmp_path, players, limit):
    code, output = await oddhat("playground", "--no-browser", "--players", players, folder=tmp_path)
    assert code == 2
    assert re.search(rf"Invalid value for '--players'.*\b{limit}\b", output)


async def test_without_its_extra_the_playground_says_how_to_install_it(tmp_path):
    program = "import sys; sys.modules['simcord'] = None; from bot.cli import main; main()"
    async with python("-c", program, "playground", folder=tmp_path) as process:
        code, output = await ending(process)
    assert code == 1
    assert 'pip install ".[playground]"' in output
