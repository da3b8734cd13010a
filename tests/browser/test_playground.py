"""The playground as a newcomer meets it: the bare command, and a real browser."""

import asyncio
import re
import signal
import sys

import pytest
from playwright.async_api import expect

from bot.hosting.playground.serve import playground
from bot.tables.table import Timing
from puzzles.hats.catalogue import riddles
from tests.bot.riddles import dealing, solved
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
    async with python("-m", "bot", folder=tmp_path, BROWSER=browser) as process:
        greeting = await asyncio.wait_for(process.stdout.readuntil(b"Ctrl-C"), SECONDS_TO_START)
        url = re.search(r"http://127\.0\.0\.1\S+", greeting.decode())[0]
        async with Page.open(url, LAPTOP) as page:
            await page.expect("Hello, I'm Oddhat")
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
    async with playground() as url, Page.open(url, SMALL_PHONE) as page:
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
            await expect(page.page.locator("#player option")).to_have_count(players)
            await page.become(last)
            await page.run("/dice duel")
            await page.expect(f"{last} used")
        process.send_signal(signal.SIGINT)
        assert await ending(process) == (0, " to stop.\n")


async def test_two_riddles_running_with_the_same_answer(errors):
    with dealing("foreheads", 1):
        answer = solved(riddles.make("", 1).text)
        async with playground() as url, Page.open(url, SMALL_PHONE) as page:
            await page.run("/riddle")
            await page.press("Show me how")
            for _ in range(2):
                await page.press("Next riddle")
                await page.click(page.messages.locator("summary"))
                await page.click(page.messages.locator(".choices button").nth(answer))
                await page.expect("✅")


async def test_settings_show_what_is_stored_and_each_player_has_a_language(errors):
    async with playground() as url, Page.open(url, LAPTOP) as page:
        await page.run("/settings")
        await page.choose("2 minutes", "5 minutes")
        await page.run("/settings")
        await expect(page.messages.locator("summary", has_text="5 minutes")).to_have_count(2)
        await page.become("Bob")
        await page.select("language", "Deutsch")
        await page.run("/daily")
        await page.expect("Tagesquiz")
        await page.become("Carol")
        await page.run("/daily")
        await page.expect("Question 1")


async def test_countdowns_run_links_stay_here_and_time_can_be_skipped(errors):
    async with playground() as url, Page.open(url, LAPTOP) as page:
        await page.run("/dice duel")
        countdown = page.message("Odd dice").locator("time").last
        before = await countdown.inner_text()
        await page.skip("a minute")
        await expect(countdown).not_to_have_text(before)

        await page.run("/games")
        await page.click(page.messages.locator("article").last.get_by_role("link"))
        await expect(page.messages.locator("article.linked")).to_contain_text("Odd dice")

        titles = set()
        for _ in range(2):
            await page.run("/daily")
            titles.add(await page.message("Question 1").locator("h2").inner_text())
            await page.skip("a month")
        assert len(titles) == 2
        await page.expect("the table has closed")


PUPILS = ("Bob", "Carol", "Dave", "Player 5")


async def test_a_whole_night_is_played_through_its_threads(errors):
    async with playground(players=5) as url, Page.open(url, LAPTOP) as page:
        await page.run("/night")
        for name in PUPILS:
            await page.become(name)
            await page.press("Join")
        await page.become("Alice")
        await page.press("Start")

        await host_opens(page, "The three doors")
        await everyone_guesses(page, "55 to 80%")
        await host_opens(page, "Two friends")
        await in_thread(page, "Bob")
        await page.press("Type")
        await page.fill_in("seat 1: say what you see\nseat 2: say the opposite of what you see")
        await page.expect("100%")
        await host_opens(page, "A fresh riddle")
        await host_opens(page, "The coin race")
        await everyone_guesses(page, "Over 80%")
        await host_opens(page, "Round 5 of 6 · Play")
        await play_the_line(page)
        await host_opens(page, "Round 6 of 6")
        await host_opens(page, "Results", "button")

        # Each guess is worth 30 points, and the plan and the line 100.
        podium = await page.message("Club night").inner_text()
        assert re.findall(r"(\d+) points", podium)[:2] == ["260", "60"]

        await page.press("Results")
        async with page.page.expect_download() as saving:
            await page.follow("night-results.csv")
        assert "Bob" in (await (await saving.value).path()).read_text("utf-8-sig")


async def in_thread(page, name):
    await page.become(name)
    await page.follow("🧵", page.page.locator("#places"))


async def host_opens(page, text, role=None):
    await page.become("Alice")
    await page.follow("games", page.page.locator("#places"))
    board = page.messages.locator("article:not(.private)", has_text="Club night")
    while not await (
        board.get_by_role(role, name=text) if role else board.get_by_text(text)
    ).count():
        before = await board.inner_text()
        await page.press("Refresh")
        await page.press("Next: .*")
        await expect(board).not_to_have_text(before, use_inner_text=True)


async def everyone_guesses(page, label):
    for name in PUPILS:
        await in_thread(page, name)
        await page.press(label)


async def play_the_line(page):
    await in_thread(page, "Bob")
    await page.expect("Ready")
    team = [name for name in PUPILS if name in await page.messages.inner_text()]
    for name in team:
        await in_thread(page, name)
        await page.press("Ready")
    for _ in range(4 * len(team)):
        turn = page.messages.locator("article:not(.private) p", has_text="press Look").last
        await page.become(re.search("|".join(team), await turn.inner_text())[0])
        await page.press("Look")
        panel = page.messages.locator("article").last
        whites = sum(map(int, re.findall(r"(\d+)\swhite", await panel.inner_text())))
        await page.press("White" if whites % 2 else "Black", panel)
