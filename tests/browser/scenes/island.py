"""The island."""


async def island(club, alice, bob, carol, dave):
    board = await alice.run("island play", seats=8)
    yield "lobby", alice, board
    yield "rules", alice, await alice.press("Rules")
    await bob.press("Join")
    await alice.press("Start")
    yield "first-night", alice, board
    await alice.press("Stay", await alice.press("Look", board))
    yield "too-soon", bob, await bob.press("Sail as blue", await bob.press("Look", board))
    while "Look" in board.buttons:
        for person in (alice, bob):
            if "Look" not in board.buttons:
                break
            panel = await person.press("Look", board)
            if person is alice and "Night 3 of" in panel.text:
                yield "board", alice, board
                yield "look", alice, panel
            if "Stay" in panel.buttons:
                await person.press("Stay", panel)
    yield "review", alice, board
    yield "why", alice, (why := await alice.press("Why?", board))
    yield "nights", alice, await alice.press("Night by night", why)


async def riddle(club, alice, bob, carol, dave):
    board = await alice.run("island play", mode="classic")
    for label in ("Start", "Look", "Sail as green"):
        await alice.press(label)
    yield "classic-review", alice, board
    board = await alice.press("A riddle", board)
    while "Look" in board.buttons:
        panel = await alice.press("Stay", await alice.press("Look", board))
    yield "own-result", alice, panel
    yield "review", alice, board


async def chain(club, alice, bob, carol, dave):
    board = await alice.run("island play", mode="classic")
    for label in ("Start", "Look", "Sail as green"):
        await alice.press(label)
    yield "why", alice, (why := await alice.press("Why?", board))
    yield "game", alice, await alice.press("What did the stranger tell them?", why)
    yield "longest", alice, await alice.run("island solve", counts="6 blue, 2 green", chain=True)


SCENES = [island, riddle, chain]
