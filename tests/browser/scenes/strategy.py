"""The ladder, contests and the daily."""

from datetime import UTC, datetime

from tests.bot.plays import announce_in, join_team, play_daily
from tests.bot.riddles import answer_daily, open_daily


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
    tapping = await alice.press("Tap")
    await alice.press("Case by case", tapping)
    for answer in ["White", "Pass", "Pass", "Black"] * 3:
        if "Question 2 " in tapping.text:
            yield "tap", alice, tapping
        await alice.press(answer, tapping)
    yield "tapped", alice, tapping
    yield "earned", alice, await alice.press("Grade it")
    yield "ladder", alice, await alice.run("strategy ladder")


async def sentences(club, alice, bob, carol, dave):
    await alice.run("strategy try", puzzle="shout-7x4")
    yield "guide", alice, await alice.press("Guide")
    panel = await alice.press("Tap")
    yield "empty", alice, panel
    for pick in ("all", "Only if…", "count1both"):
        await alice.pick(pick, panel)
    yield "test", alice, panel
    for pick in ("odd", "Then say…"):
        await alice.pick(pick, panel)
    yield "answer", alice, panel
    await alice.pick("hat0", panel)
    yield "one-rule", alice, panel
    for pick in ("all", "Always", "balance4both"):
        await alice.pick(pick, panel)
    yield "ready", alice, panel
    yield "graded", alice, await alice.press("Grade it")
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
    towers = await alice.press("Tap")
    await alice.press("Case by case", towers)
    yield "towers-tap", alice, towers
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
    yield "tap", carol, await carol.press("Tap")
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


SCENES = [ladder, sentences, harder_rungs, contest, contest_host, daily, riddle_of_the_day]
