"""Short plays that between them show every screen. Each yields (name, viewer, message)."""


async def general(club, alice, bob, carol, dave):
    yield "help", alice, await alice.run("help")
    yield "empty-leaderboard", alice, await alice.run("leaderboard")
    for first, second in [(alice, bob), (carol, bob), (dave, alice), (bob, carol)]:
        await first.run("penney challenge", opponent=second)
        await second.press("Accept")
        await first.pick("HHH")
        await second.pick("THH")
    yield "leaderboard", alice, await alice.run("leaderboard")
    board = await alice.run("dice duel", opponent=bob, pace="day")
    yield "challenge", bob, board
    yield "ping", bob, club.pings[-1]
    yield "refusal", carol, await carol.press("Accept")
    await bob.press("Decline")
    yield "declined", alice, board


async def penney(club, alice, bob, carol, dave):
    board = await alice.run("penney challenge")
    yield "lobby", alice, board
    await bob.press("Join")
    yield "full", alice, board
    await alice.press("Start")
    yield "opening", alice, board
    yield "rules", alice, await alice.press("Rules")
    await alice.pick("HTH")
    yield "reply", bob, board
    await bob.pick("HHT")
    yield "review", bob, board
    yield "why", alice, await alice.press("Why?")


async def dice(club, alice, bob, carol, dave):
    board = await alice.run("dice duel", dice="efron", throws=25)
    yield "lobby", alice, board
    await bob.press("Join")
    await alice.press("Start")
    await alice.pick("C")
    yield "reply", bob, board
    yield "rules", alice, await alice.press("Rules")
    await club.wait(120)
    yield "taken-over", bob, board
    yield "why-efron", alice, await alice.press("Why?")
    board = await alice.run("dice duel")
    await alice.press("Start")
    await alice.pick("B")
    yield "review", alice, board
    yield "why-trio", alice, await alice.press("Why?")


async def hats(club, alice, bob, carol, dave):
    board = await alice.run("hats play", seats=5)
    await bob.press("Join")
    yield "lobby", alice, board
    await alice.press("Start")
    yield "planning", alice, board
    yield "rules", alice, await alice.press("Rules")
    await alice.press("Deal")
    yield "board", alice, board
    first, second = sorted([alice, bob], key=lambda person: board.text.index(person.actor.name))
    yield "look-early", second, await second.press("Look")
    panel = await first.press("Look")
    yield "look", first, panel
    await first.press("White")
    yield "called", first, panel
    await second.press("Look again")
    await second.press("White")
    yield "review", alice, board


async def crowd(club, alice, bob, carol, dave):
    for seats, colours in [(100, 8), (14, 4)]:
        board = await alice.run("hats play", seats=seats, colours=colours)
        await alice.press("Start")
        yield "board", alice, board
        yield "look", alice, await alice.press("Look")
        await alice.press("Red")
        yield "review", alice, board


SCENES = [general, penney, dice, hats, crowd]
