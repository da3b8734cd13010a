"""The ladder, contests and the daily."""

from datetime import UTC, datetime

from puzzles.hats.catalogue.ladder import find_rung
from tests.bot.plays import announce_in, join_team, play_daily
from tests.bot.riddles import answer_daily, open_daily
from tests.teacher import follower, show


async def ladder(club, alice, bob, carol, dave):
    yield "rung", alice, await alice.run("strategy try", puzzle="ebert-3")
    guide = await alice.press("Guide")
    yield "guide", alice, guide
    for page in ("Rows", "Formulas", "Every word"):
        await alice.press(page, guide)
        yield "guide", alice, guide
    yield "rejected", alice, await alice.type("if me is 1 than black else pass")
    yield "graded", alice, await alice.type("seat 1: black", into="Edit plan")
    yield "hint", alice, await alice.press("Hint")
    yield "ladder", alice, await alice.run("strategy ladder")


async def show_me(club, alice, bob, carol, dave):
    yield "rung", alice, await alice.run("strategy try", puzzle="ebert-3")
    yield "first", alice, (panel := await alice.press("Show me"))
    await show(club, alice, panel, lambda at: 0, most=3)
    yield "fourth", alice, panel
    await show(club, alice, panel, lambda at: 0)
    yield "graded", alice, panel
    yield "losing", alice, await alice.press("Where it loses", panel)
    yield "mending", alice, await alice.press("Seat 3", panel)
    yield "how-far", alice, await alice.press("Pass", panel)
    yield "mended", alice, await alice.press("Only here", panel)
    yield "answers", alice, await alice.press("My answers", panel)
    yield "correcting", alice, await alice.pick("0", panel)
    yield "ungraded", alice, await alice.press("Back", panel)
    await alice.run("strategy try", puzzle="6")
    panel = await alice.press("Show me")
    await show(club, alice, panel, lambda at: sum(at.seen.values()) % 2, most=5)
    await show(club, alice, panel, lambda at: 1 - sum(at.seen.values()) % 2, most=1)
    await show(club, alice, panel, lambda at: sum(at.seen.values()) % 2)
    yield "slip", alice, panel
    board = await bob.run("hats play", mode="shout", seats=4)
    yield "lobby", bob, board
    panel = await bob.press("Show me", board)
    await show(club, bob, panel, lambda at: 1)
    yield "to-read", bob, panel
    yield "table", bob, await bob.press("Grade it", panel)


async def rungs_shown(club, alice, bob, carol, dave):
    for number in ("1", "2", "4", "7", "9", "10"):
        problem = find_rung(number).problem
        await alice.run("strategy try", puzzle=number)
        panel, follow = await alice.press("Show me"), follower(problem.plan, problem.rules)
        await show(club, alice, panel, follow, most=3)
        yield f"asking-{number}", alice, panel
        await show(club, alice, panel, follow)
        yield f"earned-{number}", alice, panel
    yield "unlucky", alice, await alice.press("Where it goes wrong", panel)


async def sentences(club, alice, bob, carol, dave):
    await alice.run("strategy try", puzzle="shout-7x4")
    yield "guide", alice, await alice.press("Guide")
    yield "graded", alice, await alice.type("Say what makes the total I see a multiple of 4")
    yield "question", alice, await alice.type("Seat 1 says the opposite of seat 2")
    await alice.run("strategy try", puzzle="ebert-3")
    plan = "If I see two white, say black\nseat 2: black any -> white\nsum(seen) % 2"
    yield "mixed", alice, await alice.type(plan)


async def harder_rungs(club, alice, bob, carol, dave):
    yield "hundred", alice, await alice.run("strategy try", puzzle="10")
    yield "hundred-graded", alice, await alice.type("sum(seen, heard) % 2")
    yield "solution-warning", alice, await alice.press("Solution")
    yield "solution", alice, await alice.press("Show the solution")
    await alice.run("strategy try", puzzle="3")
    yield "foul", alice, await alice.type("7")
    yield "lesson", alice, await alice.type("black")
    for puzzle in ("ring-6x3", "majority-5"):
        yield puzzle, alice, await alice.run("strategy try", puzzle=puzzle)
        await alice.press("Solution")
        yield "solution", alice, await alice.press("Show the solution")
    yield "towers", alice, await alice.run("strategy try", puzzle="levine-3")
    yield "towers-shown", alice, await alice.press("Show me")
    await alice.run("strategy try", puzzle="levine-9")
    yield "towers-graded", alice, await alice.type("0")
    board = await alice.run("leaderboard")
    await alice.pick("ladder", board)
    yield "leaderboard", alice, board


async def contest(club, alice, bob, carol, dave):
    board = await alice.run("strategy contest")
    await alice.type("Mad Hatters", into="New team")
    yield "asked", bob, await bob.pick("1")
    yield "request", alice, await alice.press("My team", board)
    yield "team", alice, await alice.press("Let them in")
    await carol.type("Parity Party", into="New team")
    yield "board", dave, board
    yield "entered", alice, await alice.type("black")
    yield "show-me", carol, await carol.press("Show me")
    await carol.type("white")
    await club.wait(3601)
    yield "standings", dave, board
    yield "plans", dave, await dave.pick("0")
    yield "puzzle", dave, await dave.press("The puzzle", board)


async def contest_host(club, alice, bob, carol, dave):
    board = await alice.run("strategy contest")
    await bob.type("Mad Hatters", into="New team")
    await join_team(carol, "1", bob, board)
    await bob.type("black")
    await dave.type("Parity Party", into="New team")
    yield "board", alice, board
    yield "progress", alice, (panel := await alice.press("Host", board))
    yield "time", alice, await alice.press("Add time", panel)
    # By its place, since Babel words the label in the language of the scene.
    yield "added", alice, await alice.press([*panel.buttons][1], panel)
    yield "ending", alice, await alice.press("End…", panel)
    yield "ended", alice, await alice.press("End now", panel)
    await club.wait(1)
    yield "standings", bob, board
    yield "ping", bob, club.pings[-1]
    yield "results", bob, await bob.press("Results", board)


async def daily(club, alice, bob, carol, dave):
    await announce_in(alice, club.channel, "daily", "podium")
    for day in range(2):
        for person, right in [(bob, 3), (carol, 1 + day)]:
            await play_daily(club, person, right)
        panel = await alice.run("daily")
        yield "invitation", alice, panel
        for number, onward in enumerate(["Start", "Next question", "Next question"]):
            await alice.press(onward, panel)
            if day == 0 or number == 2:
                yield "question", alice, panel
            await club.wait(9)
            await alice.press(next(iter(panel.buttons)), panel)
            if day == 0 or number == 2:
                yield "explanation", alice, panel
        await club.wait(24 * 3600)
    yield "post", alice, club.public[-1]
    yield "shared", bob, await alice.press("Share", await play_daily(club, alice))
    yield "points", alice, await alice.run("leaderboard")
    await club.wait(31 * 24 * 3600)
    yield "podium", alice, next(post for post in club.public if "Champion" in post.text)


async def riddle_of_the_day(club, alice, bob, carol, dave):
    await announce_in(alice, club.channel, "daily")
    await club.wait((6 - datetime.fromtimestamp(club.now, UTC).weekday()) * 24 * 3600)
    yield "invitation", alice, await alice.run("daily")
    yield "result", bob, await play_daily(club, bob)
    yield "wrong", bob, await answer_daily(club, bob, await open_daily(bob), right=False)
    yield "sunday", alice, (panel := await open_daily(alice))
    yield "solved", alice, await answer_daily(club, alice, panel)
    yield "shared", bob, await alice.press("Share", panel)
    await club.wait(24 * 3600)
    yield "post", carol, (post := club.public[-1])
    yield "explained", carol, (panel := await carol.press("Step by step", post))
    yield "archive", carol, await carol.press("Archive", panel)
    yield "past", dave, await dave.press("Try it", post)


SCENES = [
    ladder,
    show_me,
    rungs_shown,
    sentences,
    harder_rungs,
    contest,
    contest_host,
    daily,
    riddle_of_the_day,
]
