"""Puzzles for logicians: the live table, and people's own."""


async def logic_table(club, alice, bob, carol, dave):
    board = await alice.run("hats play", mode="logic", seats=3)
    yield "lobby", alice, board
    yield "rules", alice, await alice.press("Rules")
    await alice.press("Start", board)
    yield "board", alice, board
    yield "look", alice, await alice.press("Look", board)
    while "Look" in board.buttons:
        await alice.press("I don't know", await alice.press("Look", board))
    yield "review", alice, board
    yield "why", alice, await alice.press("Why?", board)


async def logic_shelf(club, alice, bob, carol, dave):
    yield "birthday", alice, await alice.run("puzzle show", puzzle="birthday")
    await alice.press("Play")
    yield "wrong", alice, await alice.pick("15 5")
    yield "right", alice, await alice.pick("16 7")
    yield "product", alice, await alice.run("puzzle show", puzzle="product")
    yield "solve", alice, await alice.press("Solve")
    yield "step", alice, await alice.press("Explain it")
    yield "muddy", alice, await alice.run("puzzle show", puzzle="muddy")
    await alice.press("Play")
    await alice.press("Start", club.public[-1])
    yield "at-once", alice, await alice.press("Look", club.public[-1])
    panel = await alice.run("puzzle new", like="line")
    yield "seats", alice, panel
    for __ in range(3):
        await alice.press("Next", panel)
    yield "kind", alice, panel
    yield "statements", alice, await alice.press("Next", panel)
    await alice.press("Back", panel)
    yield "talk", alice, await alice.pick("talk", panel)


async def logic_typed(club, alice, bob, carol, dave):
    await alice.run("puzzle new")
    text = "seats: 3\nhats: 3\ngiven: count(hats, red) == 1\n1 is told sum(hats) % 2\n"
    yield "formulas", alice, await alice.type(f"{text}2 is told hat[1] + 1\nask: 1", into="As text")
    yield "refused", alice, await alice.type(f"{text}1 says we know", into="As text")


async def logic_company(club, alice, bob, carol, dave):
    board = await alice.run("hats play", mode="logic", seats=4)
    for person in (bob, carol, dave):
        await person.press("Join", board)
    await alice.press("Start", board)
    while "Look" in board.buttons:
        for person in (alice, bob, carol, dave):
            if "Look" not in board.buttons:
                break
            panel = await person.press("Look", board)
            if "I don't know" in panel.buttons:
                guess = next(label for label in panel.buttons if label != "I don't know")
                await person.press(guess if person is bob else "I don't know", panel)
    yield "review", alice, board
    yield "why", bob, await bob.press("Why?", board)
    yield (
        "talk-solved",
        alice,
        await alice.press("Solve", await alice.run("puzzle show", puzzle="muddy")),
    )
    panel = await alice.press("Play", await alice.run("puzzle show", puzzle="product"))
    yield "to-type", alice, panel
    yield "typed", alice, await alice.type("12 and four", into="Type your answer", on=panel)
    yield "more", alice, await alice.press("More", await alice.run("puzzle list"))


async def logic_shut(club, alice, bob, carol, dave):
    panel = await alice.run("puzzle new")
    text = "title: Queue\nseats: 3\nbag: 3 black, 2 white\nsees: line\nask: 3\n"
    await alice.type(f"{text}1 says I don't know\n2 says I don't know", into="As text")
    while "Next" in panel.buttons:
        await alice.press("Next", panel)
    yield "draft", alice, await alice.pick("1", panel)
    await alice.press("Publish")
    yield "manage", alice, await alice.press("Manage")


SCENES = [logic_table, logic_company, logic_shelf, logic_typed, logic_shut]
