"""/strategy challenge, and the record boards."""

from tests.bot import challenges
from tests.bot.challenges import BEST, BETTER, BLIND, WORDY, enter, team_up, until_monday
from tests.bot.plays import announce_in


async def challenge(club, alice, bob, carol, dave):
    yield "first", alice, await alice.run("strategy challenge")
    yield "details", alice, await alice.press("Details")
    with challenges.known_challenges():
        await until_monday(club)
        await announce_in(club.person("Mod", may=["manage_guild"]), club.channel, "contest")
        await club.wait(1)
        yield "opening", dave, club.boards[-1]
        yield "blind", dave, await enter(dave, BLIND)
        yield "no-team", bob, await bob.press("Team", await bob.run("strategy challenge"))
        await team_up("The Owls", bob, carol)
        yield "team", carol, carol.sees[-1]
        for person, plan, name in (
            (alice, BETTER, "lead"),
            (bob, WORDY, "beaten"),
            (alice, BEST, ""),
        ):
            await club.wait(36 * 3600)
            graded = await enter(person, plan)
            await club.wait(1)
            if name:
                yield f"{name}-graded", person, graded
                yield name, dave, club.boards[-1]
        yield "panel", carol, (panel := await carol.run("strategy challenge"))
        yield "short", carol, await carol.press("Boards", panel)
        yield "open", carol, await carol.press("Open board", panel)
        await until_monday(club)
        [result] = [post for post in club.boards if "Seed" in post.text]
        yield "result", dave, result
        yield "past", dave, (past := await dave.press("Try it", result))
        yield "plan", dave, await dave.pick(f"short.{alice.id}", past)
        yield "our-plan", dave, await dave.pick("ours", past)


async def records(club, alice, bob, carol, dave):
    await alice.run("strategy try", puzzle="31")
    yield "rung-graded", alice, await alice.type("Say the hat of the seat ahead.")
    yield "rung", alice, await alice.press("Boards")
    await bob.press("Write a plan", await bob.run("puzzle show", puzzle="fine"))
    await bob.type("black")
    yield "posed", bob, await bob.press("Boards")


SCENES = [challenge, records]
