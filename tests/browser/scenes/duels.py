"""Coins and dice."""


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
    games = await carol.run("replay")
    yield "replays", carol, games
    replay = await carol.pick(games.options[0])
    await carol.press("Next")
    yield "replay", carol, replay
    await carol.press("Next")
    await carol.press("Next")
    yield "replay-race", carol, replay
    yield "record", carol, await carol.press("Record")


async def dice(club, alice, bob, carol, dave):
    board = await alice.run("dice duel", dice="efron", throws=25)
    yield "lobby", alice, board
    await bob.press("Join")
    await alice.press("Start")
    await alice.pick("C")
    yield "reply", bob, board
    yield "rules", alice, await alice.press("Rules")
    await club.wait(121)
    yield "taken-over", bob, board
    yield "why-efron", alice, await alice.press("Why?")
    board = await alice.run("dice duel")
    await alice.press("Start")
    await alice.pick("B")
    yield "review", alice, board
    yield "why-trio", alice, await alice.press("Why?")


async def coinmodes(club, alice, bob, carol, dave):
    board = await alice.run("penney challenge", mode="sealed", length=4, opponent=bob)
    await bob.press("Accept")
    await alice.pick("HTHH")
    yield "sealed", bob, board
    yield "sealed-look", alice, await alice.press("Look")
    await bob.pick("THTH")
    yield "sealed-review", alice, board
    yield "sealed-why", alice, await alice.press("Why?")
    board = await alice.run("penney challenge", length=6, heads="40%", races=3)
    await alice.press("Start")
    yield "long", alice, board
    keypad = await alice.press("Keypad")
    for toss in "HHT":
        await alice.press(toss)
    yield "keypad", alice, keypad
    for label in ("H", "T", "H", "Pick HHTHTH"):
        await alice.press(label)
    yield "long-review", alice, board
    yield "long-why", alice, await alice.press("Why?")
    board = await alice.run("penney challenge", mode="party")
    await alice.press("Start")
    await alice.pick("HTH")
    yield "party-review", alice, board
    yield "party-why", alice, await alice.press("Why?")
    board = await alice.run("penney challenge", mode="flat", opponent=bob)
    await bob.press("Accept")
    await alice.pick("HHH")
    await bob.pick("THH")
    yield "flat-review", alice, board
    yield "flat-why", alice, await alice.press("Why?")


async def dicemodes(club, alice, bob, carol, dave):
    board = await alice.run("dice duel", mode="party")
    await bob.press("Join")
    await alice.press("Start")
    await alice.pick("A")
    yield "party", bob, board
    await bob.pick("D")
    yield "party-review", bob, board
    yield "party-why", bob, await bob.press("Why?")
    board = await alice.run("dice duel", mode="sealed", dice="grime", rolls=2)
    await alice.press("Start")
    await alice.pick("olive")
    yield "sealed-review", alice, board
    board = await alice.run("dice duel", mode="build")
    await alice.press("Start")
    yield "build", alice, board
    keypad = await alice.press("Keypad")
    for face in range(7):
        if face == 4:
            yield "keypad", alice, keypad
        await alice.press(next(iter(keypad.buttons)))
    yield "build-review", alice, board
    yield "build-why", alice, await alice.press("Why?")


async def dealt(club, alice, bob, carol, dave):
    for command in ("penney challenge", "dice duel"):
        board = await alice.run(command, mode="dealt")
        await alice.press("Start")
        yield "board", alice, board
        await alice.press(next(iter(board.buttons)), board)
        board = await alice.press("Rematch")
        await alice.press(next(iter(board.buttons)), board)
        yield "review", alice, board


async def ranked(club, alice, bob, carol, dave):
    for command in ("penney challenge", "dice duel"):
        board = await alice.run(command, mode="ranked", opponent=bob)
        await bob.press("Accept")
        yield "first-board", carol, board
        for number, person in enumerate([alice, bob, bob, alice]):
            if number == 2:
                yield "board", carol, board
            panel = await person.press("Show board", board)
            if number == 1:
                yield "panel", person, panel
            await person.press(next(iter(panel.buttons)), panel)
        yield "review", carol, board
        yield "last-panel", person, panel
        yield "why", carol, await carol.press("Why?", board)
    board = await alice.press("Rematch", board)
    yield "challenge", bob, board
    await bob.press("Accept")
    yield "rules", bob, await bob.press("Rules", board)
    yield "quit", alice, await alice.press("Quit")
    await alice.press("Forfeit")
    yield "forfeit", carol, board


async def coinsums(club, alice, bob, carol, dave):
    for command, options in [
        ("odds", {"patterns": "thh vs hhh"}),
        ("odds", {"patterns": "HTHTH"}),
        ("odds", {"patterns": "HTHHTTHTHTHHTTHTHTHH, TTTTTTHT, HHHHHH", "heads": "60%"}),
        ("odds", {"patterns": "THH-HHH"}),
        ("best", {"patterns": "HTHHT"}),
        ("table", {}),
        ("table", {"length": 4}),
        ("table", {"length": 10}),
        ("simulate", {"patterns": "HHT HTH THH"}),
    ]:
        yield command, alice, await alice.run(f"penney {command}", **options)


async def dicesums(club, alice, bob, carol, dave):
    many = " / ".join(f"{n} {n} {21 - n} {21 - n} {7 * n % 20} -{n}" for n in range(1, 11))
    for command, options in [
        ("sets", {}),
        ("odds", {"dice": "grime"}),
        ("odds", {"dice": "Z: 1 6 8 vs M: 2 4 9", "rolls": 3}),
        ("odds", {"dice": many}),
        ("simulate", {"dice": "efron", "throws": 5000}),
    ]:
        yield command, alice, await alice.run(f"dice {command}", **options)


SCENES = [penney, dice, coinmodes, dicemodes, dealt, ranked, coinsums, dicesums]
