"""Tournaments and games that people leave, or never come to."""

from tests.bot.plays import waiting


async def walkovers(club, alice, bob, carol, dave):
    for is_anyone_ready in (True, False):
        board = await alice.run("tournament", format="knockout")
        for person in (bob, carol, dave):
            await person.press("Join", board)
        await alice.press("Start", board)
        if is_anyone_ready:
            await bob.press("Ready", waiting(club)["Bob", "Carol"])
            for person in (alice, dave):
                await person.press("Withdraw…", await person.press("My match", board))
                await person.press("Withdraw")
            yield "out-of-reach", alice, board
        await club.wait(600)
        yield "result", alice, [message for message in club.public if "🏟️" in message.text][-1]


async def taken_over(club, alice, bob, carol, dave):
    for command, options in [("island play", {}), ("hats play", {"mode": "logic"})]:
        board = await alice.run(command, **options)
        await bob.press("Join", board)
        await alice.press("Start", board)
        await club.wait(3600)
        yield command.split()[0], alice, club.boards[-1]


SCENES = [walkovers, taken_over]
