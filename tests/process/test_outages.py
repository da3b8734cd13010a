"""The real process, while Discord fails, hangs or limits it, and while it is suspended."""

import asyncio
import os
import re
import signal
import time
from email.utils import formatdate
from itertools import count
from pathlib import Path

import pytest

from bot.delivery.requests import LONGEST_WAIT_SECONDS
from tests.command_line import SECONDS_TO_START
from tests.process.crowd import player
from tests.process.fake_discord import Place, until
from tests.process.fake_gateway import user
from tests.process.hosting import ready
from tests.process.launch_hurried import PICK_SECONDS
from tests.stores import FileStore

ALICE, BOB = user(1, "Alice"), user(2, "Bob")
HURRIED = Path(__file__).with_name("launch_hurried.py")


def running(fake, folder):
    return ready(fake, folder, program=HURRIED)


def seconds_left(board):
    return int(re.search(r"<t:(\d+):R>", board.text)[1]) - time.time()


async def duel(fake, **options):
    board = await fake.slash(ALICE, "dice duel", opponent=BOB, **options)
    await fake.press(BOB, board, "Accept")
    await until(lambda: "Accept" not in board.buttons)
    return board


async def on_the_clock(fake):
    board = await duel(fake, mode="ranked")
    panel = await fake.ask(ALICE, board, "Show board")
    await until(lambda: "your clock is running" in board.text)
    return board, panel


@pytest.mark.parametrize("trouble", ["before", "hang", "ban", "SIGSTOP"])
async def test_an_outage_longer_than_a_pick_costs_no_match(fake, tmp_path, trouble):
    async with running(fake, tmp_path) as process:
        board, panel = await on_the_clock(fake)
        if trouble == "SIGSTOP":
            process.send_signal(signal.SIGSTOP)
        fake.outage = trouble
        await asyncio.sleep(PICK_SECONDS + 3)
        fake.outage = None
        process.send_signal(signal.SIGCONT)
        await until(lambda: "forfeits" in board.text or seconds_left(board) > 0)
        await fake.press(ALICE, panel, "A")
        await until(lambda: "**Bob**, press" in board.text)

        # The clocks run again.
        await fake.press(BOB, board, "Show board")
        await until(lambda: "**Bob** forfeits" in board.text)


async def test_a_rate_limited_ping_holds_up_no_press_and_goes_by_the_bots_token(fake, tmp_path):
    async with running(fake, tmp_path):
        fake.refusals["POST", "webhooks"] = 429, {"retry_after": 600}
        board = await duel(fake, pace="day")
        await fake.press(ALICE, board, "A")
        await until(lambda: "picked **A**" in board.text)
        await until(lambda: any("<@2>" in each.content for each in fake.messages.values()))
        assert fake.refused


async def test_an_edit_that_waits_holds_up_no_press_and_no_list(fake, tmp_path):
    async with running(fake, tmp_path):
        board = await duel(fake, mode="sealed")
        fake.refusals["PATCH", "webhooks"] = 429, {"retry_after": LONGEST_WAIT_SECONDS}
        await fake.press(ALICE, await fake.ask(ALICE, board, "Look"), "A")
        await until(lambda: fake.refused)
        # That edit goes on waiting. A reply that has to be deferred comes by the same route.
        fake.refusals.clear()
        assert "Odd dice" in (await fake.slash(BOB, "games")).text
        await fake.press(BOB, board, "B")
        await until(lambda: "Rematch" in board.buttons)


async def test_a_hung_edit_is_given_up_and_sent_again(fake, tmp_path):
    async with running(fake, tmp_path):
        board = await duel(fake, mode="sealed")
        fake.edits_hang = True
        await fake.press(ALICE, await fake.ask(ALICE, board, "Look"), "A")
        await until(lambda: fake.hanging)
        fake.edits_hang = False
        await until(lambda: "has picked" in board.text)


async def test_a_board_that_was_edited_too_often_is_replaced_at_once(fake, tmp_path):
    async with running(fake, tmp_path):
        old = await duel(fake, mode="sealed")
        fake.expire_tokens()
        fake.refusals["PATCH", "channels"] = 429, {"retry_after": 0.01, "code": 30046}
        await fake.press(ALICE, await fake.ask(ALICE, old, "Look"), "A")
        await until(lambda: old.id not in fake.messages)
        [new] = [message for message in fake.messages.values() if message.components]
        assert ("has picked" in new.text, fake.refused) == (True, 1)


async def until_pictures_come(fake):
    """Boards go as text while the drawing process starts."""
    async with asyncio.timeout(SECONDS_TO_START):
        for number in count(10):
            if (await fake.slash(player(number), "dice duel", Place(channel=number))).alt:
                return


async def test_an_upload_that_is_too_slow_for_a_first_response_is_deferred(fake, tmp_path):
    async with ready(fake, tmp_path):
        await until_pictures_come(fake)
        fake.upload_seconds = 3.1
        assert (await fake.slash(ALICE, "dice duel")).alt


def children_of(folder):
    lists = folder.glob("task/*/children")
    return [Path("/proc", pid) for each in lists for pid in each.read_text().split()]


def drawing_process(parent):
    """Of the fork server's children, only it has drawn a board, which takes the most memory."""
    forked = (child for each in children_of(Path(f"/proc/{parent}")) for child in children_of(each))
    return max(forked, key=lambda folder: int((folder / "statm").read_text().split()[1]))


async def test_boards_go_out_as_text_while_drawing_hangs(fake, tmp_path):
    async with ready(fake, tmp_path) as process:
        await until_pictures_come(fake)
        drawing = drawing_process(process.pid)
        await until(lambda: "unix_stream" in (drawing / "wchan").read_text())
        await asyncio.sleep(0.2)
        os.kill(int(drawing.name), signal.SIGSTOP)
        board = await fake.slash(ALICE, "dice duel")
        assert ("Join" in board.buttons, board.alt) == (True, "")
        await until(lambda: not drawing.exists() or not (drawing / "cmdline").read_bytes())
        await until_pictures_come(fake)


async def test_the_backup_from_an_upgrade_is_deleted_while_the_bot_runs(fake, tmp_path):
    backup = tmp_path / "oddhat.db.v1.backup"
    backup.touch()
    async with running(fake, tmp_path):
        os.utime(backup, (time.time() - 7 * 24 * 3600 - 1,) * 2)
        await until(lambda: not backup.exists())


async def test_a_machine_whose_clock_is_wrong_goes_by_discords(fake, tmp_path):
    behind = 40 * 24 * 60 * 60
    fake.date = lambda: formatdate(time.time() - behind, usegmt=True)
    async with running(fake, tmp_path):
        board = await fake.slash(ALICE, "dice duel")
        [(due_at,)] = FileStore(tmp_path / "oddhat.db").rows(
            "SELECT due_at FROM deadlines WHERE kind = 'table'"
        )
    assert 500 < seconds_left(board) + behind <= 600
    assert f"<t:{due_at}:R>" in board.text
