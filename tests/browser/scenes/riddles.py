"""Practice riddles, and a race."""

from puzzles.hats.catalogue.settings import SETTINGS
from tests.bot.riddles import answer_practice, answer_race, dealing


async def practice(club, alice, bob, carol, dave):
    await alice.press("Show me how", await alice.run("riddle"))
    for number, setting in enumerate(SETTINGS):
        with dealing(setting, (3, 1, 5, 3, 5, 5)[number]):
            panel = await alice.run("riddle")
        if number in (0, 2):
            await alice.press("Cross out", panel)
            await alice.press(next(iter(panel.buttons)), panel)
            yield "notes", alice, panel
            await alice.press("Picture", panel)
        yield setting, alice, panel
        await answer_practice(club, alice, panel, right=number != 1)
        while number % 2 and "And then?" in panel.buttons:
            await alice.press("And then?", panel)
        if number in (1, 3):
            yield "explained", alice, panel
    yield "profile", alice, await alice.run("profile")
    yield "leaderboard", alice, await alice.run("leaderboard")


async def race(club, alice, bob, carol, dave):
    board = await alice.run("riddle", mode="race")
    await bob.press("Join", board)
    yield "lobby", carol, board
    first, second = await alice.press("Start", board), await bob.press("Solve", board)
    for right in (True, True, False):
        await answer_race(club, alice, first, right)
    yield "panel", alice, first
    while "Cross out" in second.buttons:
        await answer_race(club, bob, second, right=False)
    yield "out-of-time", bob, second
    yield "board", carol, board
    await club.wait(301)
    yield "result", carol, board
    yield "answers", alice, await alice.press("Answers", board)
    await alice.press("Race again", board)
    yield "again", bob, await bob.press("Race again", board)


SCENES = [practice, race]
