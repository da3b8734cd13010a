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


SCENES = [logic_table]
