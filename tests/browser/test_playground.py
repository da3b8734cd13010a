"""The playground as a newcomer meets it: the bare command, and a real browser."""

import asyncio
import re
import signal
import sys
from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from bot.hosting.playground.serve import playground
from bot.tables.table import Timing
from tests.browser.page import CHROMIUM, Page
from tests.command_line import SECONDS_TO_START, ending, python

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="there is no chromium on the PATH")

# As for Playwright's other waits. The default here is 5 seconds.
expect.set_options(timeout=30_000)

LAPTOP = {"width": 1000, "height": 700}
SMALL_PHONE = {"width": 420, "height": 700}


async def test_two_players_finish_all_three_games(tmp_path):
    opened = tmp_path / "opened"
    browser = (
        f"{sys.executable} -c 'import sys; open(sys.argv[1], \"w\").write(sys.argv[2])' {opened} %s"
    )
    started_at = datetime.now(UTC).replace(microsecond=0)
    async with python("-m", "bot", folder=tmp_path, BROWSER=browser) as process:
        greeting = await asyncio.wait_for(process.stdout.readuntil(b"Ctrl-C"), SECONDS_TO_START)
        url = re.search(r"http://127\.0\.0\.1\S+", greeting.decode())[0]
        async with Page.open(url, LAPTOP) as page:
            sent_at = await page.messages.locator(".message-time").first.get_attribute("datetime")
            assert started_at <= datetime.fromisoformat(sent_at) <= datetime.now(UTC)
            await play_penney(page)
            await play_dice(page)
            await play_hats(page)
        process.send_signal(signal.SIGINT)
        assert await ending(process) == (0, " to stop.\n")
    assert opened.read_text() == url
    assert not (tmp_path / "oddhat.db").exists()


async def gather(page, command):
    await page.become("Alice")
    await page.run(command)
    await page.become("Bob")
    await page.press("Join")
    await page.become("Alice")
    await page.press("Start")


async def play_penney(page):
    await gather(page, "/penney challenge")
    await page.press("HHH")
    await page.become("Bob")
    await page.press("THH")
    await page.expect("THH beats HHH in 7/8")


async def play_dice(page):
    await gather(page, "/dice duel")
    await page.press("B")
    await page.become("Bob")
    await page.press("A")
    await page.expect("A beats B in 2/3")


async def play_hats(page):
    await gather(page, "/hats play")
    await page.press("Deal")
    await page.expect("press Look")
    for name in re.findall(r"Seat \d: (\w+)", await page.messages.inner_text()):
        await page.become(name)
        await page.press("Look")
        await page.press("Black")
    await page.messages.get_by_role("button", name="Pass mode").wait_for()
    assert "of 2 right" in await page.messages.text_content()


async def test_a_reply_scrolls_into_view_and_timers_run_by_themselves(monkeypatch, errors):
    monkeypatch.setattr(Timing, "seconds", lambda *_: 2)
    async with playground() as preview, Page.open(preview.url, SMALL_PHONE) as page:
        await page.run("/help")
        await page.press("Play solo")
        await page.press("Odd dice")
        # Some boards are taller than the window, but this line is at the top of them all.
        await expect(page.messages.get_by_text("Classic ·")).to_be_in_viewport()
        await page.expect("A bot took over")
        await page.run("/dice duel")
        await page.expect("the table has closed")
        assert await page.messages.get_by_role("button", name="Start").count() == 0


@pytest.mark.parametrize(("players", "last"), [(2, "Bob"), (100, "Player 100")])
async def test_the_last_of_any_number_of_players_can_play(tmp_path, players, last):
    arguments = ("playground", "--no-browser", "--players", players)
    async with python("-m", "bot", *arguments, folder=tmp_path) as process:
        greeting = await asyncio.wait_for(process.stdout.readuntil(b"Ctrl-C"), SECONDS_TO_START)
        url = re.search(r"http://127\.0\.0\.1\S+", greeting.decode())[0]
        async with Page.open(url, LAPTOP) as page:
            await expect(page.page.locator("#viewer-picker option")).to_have_count(players)
            await page.become(last)
            await page.run("/dice duel")
            await page.expect(f"{last} used")
        process.send_signal(signal.SIGINT)
        assert await ending(process) == (0, " to stop.\n")
