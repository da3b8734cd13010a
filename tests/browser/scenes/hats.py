"""The hat games."""

from puzzles.hats.games.team import HatSettings
from tests import posed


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
    await first.press("Hint")
    yield "hint", first, panel
    await first.press("White")
    yield "called", first, panel
    await second.press("Look again")
    await second.press("White")
    yield "review", alice, board
    yield "why", alice, await alice.press("Why?", board)


async def crowd(club, alice, bob, carol, dave):
    for seats, colours in [(100, 8), (14, 4)]:
        board = await alice.run("hats play", seats=seats, colours=colours)
        await alice.press("Start")
        yield "board", alice, board
        yield "look", alice, await alice.press("Look")
        await alice.press("Red")
        yield "review", alice, board
    yield "why", alice, await alice.press("Why?", board)


async def fullhall(club, alice, bob, carol, dave):
    people = [alice, *(club.person(f"Guest {n:02}") for n in range(29))]
    board = await alice.run("hats play", colours=3)
    for person in people[1:]:
        await person.press("Join", board)
    await alice.press("Start", board)
    await alice.press("Deal", board)
    while "Alice" not in (prompt := board.text.partition("👉")[2].partition("\n")[0]):
        speaker = next(person for person in people if person.actor.name in prompt)
        await speaker.press("White", await speaker.press("Look", board))
    yield "board", dave, board
    panel = await alice.press("Look", board)
    yield "look", alice, panel
    await alice.press("Show all seats", panel)
    yield "all-seats", alice, panel


async def rooms(club, alice, bob, carol, dave):
    for options in [
        {"mode": "pass", "deals": 6},
        {"mode": "rainbow", "colours": 5},
        {"mode": "whisper", "dealer": "pattern", "colours": 3},
        {"mode": "majority", "seats": 5, "hints": False},
    ]:
        mode = options["mode"]
        board = await alice.run("hats play", **options)
        if mode == "pass":
            yield "lobby", alice, board
        await alice.press("Start")
        panel = await alice.press("Look")
        for deal in range(options.get("deals", 1)):
            if "Hint" in panel.buttons:
                await alice.press("Hint")
            if deal == options.get("deals", 1) // 2:
                yield f"{mode}-look", alice, panel
                if mode == "pass":
                    yield "pass-board", alice, board
            await alice.press("Pass" if "So pass" in panel.text else "White")
        yield f"{mode}-review", alice, board
        yield f"{mode}-why", alice, await alice.press("Why?", board)


async def endless(club, alice, bob, carol, dave):
    for options in ({"colours": 3}, {"numbered": True}):
        board = await alice.run("hats infinite", **options)
        yield "lobby", alice, board
        await alice.press("Start")
        yield "vote", alice, board
        await alice.press("Line C")
        yield "board", alice, board
        panel = await alice.press("Look")
        await alice.press("Hint")
        yield "look", alice, panel
        await alice.press(next(iter(panel.buttons)))
        yield "review", alice, board
    yield "why", alice, await alice.press("Why?")


async def hatsums(club, alice, bob, carol, dave):
    three = "at least 1 blue; at least 1 green; day 3: remove brown"
    for command, options in [
        ("hats solve", {"hats": "B G R R W W B G R G"}),
        ("hats solve", {"hats": "B W W B W"}),
        ("hats simulate", {}),
        ("hats simulate", {"seats": 10, "colours": 4}),
        ("island solve", {}),
        ("island solve", {"counts": "4 blue 3 green 2 brown", "story": three}),
        ("island solve", {"story": "at most 3 blue"}),
    ]:
        yield command.replace(" ", "-"), alice, await alice.run(command, **options)


async def teamplan(club, alice, bob, carol, dave):
    board = await alice.run("hats play")
    yield "fault", alice, await alice.type("hat[1]", into="Write a plan")
    yield "given", alice, await alice.type(posed.PARITY, into="Edit plan")
    await bob.press("Join", board)
    yield "stale", alice, board
    await carol.press("Join", board)
    await alice.type(posed.PARITY, into="Edit plan")
    await alice.press("Start", board)
    yield "planning", alice, board
    await alice.press("Deal", board)
    for person in sorted([alice, bob, carol], key=lambda p: board.text.index(p.actor.name)):
        panel = await person.press("Look", board)
        await person.press("Hint", panel)
        if person is alice:
            yield "hint", alice, panel
        await person.press("White", panel)
    yield "review", alice, board
    yield "why", alice, await alice.press("Why?", board)


async def liveposed(club, alice, bob, carol, dave):
    board = await posed.open_table(alice, HatSettings(posed=posed.TOLD))
    yield "lobby", alice, board
    for person in (bob, carol):
        await person.press("Join", board)
    await alice.press("Start", board)
    await alice.press("Deal", board)
    for person in sorted([alice, bob, carol], key=lambda p: board.text.index(p.actor.name)):
        panel = await person.press("Look", board)
        if "count" in panel.text:
            yield "told", person, panel
        await person.pick(next(iter(panel.buttons)), panel)
    yield "review", alice, board
    yield "why", alice, await alice.press("Why?", board)
    board = await posed.open_table(alice, HatSettings(posed=posed.NUMBERS))
    await alice.press("Start", board)
    yield "numbers-board", alice, board
    panel = await alice.press("Look", board)
    yield "numbers-look", alice, panel
    await alice.pick(panel.options[-1], panel)
    yield "numbers-review", alice, board
    yield "rung", alice, await alice.run("strategy try", puzzle="levine-3")
    board = await alice.press("Play")
    await alice.press("Start", board)
    panel = await alice.press("Look", board)
    yield "stacks-look", alice, panel
    await alice.pick(next(iter(panel.buttons)), panel)
    yield "stacks-review", alice, board


SCENES = [hats, teamplan, liveposed, crowd, fullhall, rooms, endless, hatsums]
