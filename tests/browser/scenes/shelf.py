"""/puzzle: the builder, the list and the classics."""

from tests.bot.features.test_puzzle_tables import played
from tests.bot.features.test_puzzles import publish


async def builder(club, alice, bob, carol, dave):
    panel = await alice.run("puzzle new")
    yield "seats", alice, panel
    for name, choices in [
        ("hats", ["bag"]),
        ("sight", ["wall"]),
        ("answers", ["turn", "pass"]),
        ("goal", ["safe"]),
        ("clues", []),
    ]:
        if name == "hats":
            await alice.pick("4", panel)
        await alice.press("Next", panel)
        for choice in choices:
            await alice.pick(choice, panel)
        if name in ("hats", "sight", "clues"):
            yield name, alice, panel
    await alice.press("Next", panel)
    await alice.type("The garden wall", into="Title")
    yield "finish", alice, panel
    await alice.type("seats: 4\nhats: 2\n1 sees 9", into="As text")
    yield "refused", alice, panel
    await alice.press("Undo my typing")
    await alice.press("Publish")
    yield "published", alice, panel
    yield "manage", alice, await alice.press("Manage")
    yield "editing", alice, await alice.pick("5", await alice.press("Edit"))
    yield "undo-edit", alice, await alice.press("Undo my changes")
    await alice.type(
        "title: The garden wall\nseats: 2\nhats: 2\nscore: right - wrong/2",
        into="As text",
        on=await alice.run("puzzle new"),
    )
    yield "same-title", alice, await alice.press("Publish")
    yield "list", bob, await bob.run("puzzle list")
    await bob.run("puzzle show", puzzle="garden")
    yield "lengths", bob, await bob.press("Contest")
    await bob.press(next(label for label in bob.sees[-1].buttons if label.startswith("1 ")))
    yield "contest", carol, club.public[-1]


async def classics(club, alice, bob, carol, dave):
    yield "spare", alice, await alice.run("puzzle show", puzzle="spare")
    await alice.run("puzzle show", puzzle="fine")
    yield "write", alice, await alice.press("Write a plan")
    yield "graded", alice, await alice.type("black")
    await alice.press("Write a plan", await alice.run("puzzle show", puzzle="total"))
    yield "told", alice, await alice.press("1", await alice.press("Show me"))
    await alice.run("puzzle show", puzzle="wall")
    yield "text", alice, await alice.press("Text")
    yield "warning", alice, await alice.press("Solve")
    yield "answer", alice, await alice.press("Show the answer")
    await alice.run("puzzle show", puzzle="rainbow")
    yield "rung-warning", alice, await alice.press("Solve")
    await alice.run("puzzle new")
    text = "seats: 30\nhats: red, blue\nsees: line\n1 sees 30\nwin: right > wrong"
    yield "thirty", alice, await alice.type(text, into="As text")


async def shut(club, alice, bob, carol, dave):
    said = "sees: line\n1 says I don't know\n2 says I don't know\n3 says I know\nask: 3"
    await publish(alice, text=f"seats: 3\nbag: 3 black, 2 white\n{said}")
    await alice.press("Manage")
    await alice.press("Shut the answer")
    await bob.run("puzzle show", puzzle="Quokka")
    yield "one-try", bob, (card := await bob.press("Play"))
    yield "tried", bob, await bob.pick("white", card)
    yield "spent", bob, await bob.press("The puzzle", card)
    await carol.run("puzzle show", puzzle="wall")
    yield "table", carol, await carol.press("Play")


async def own_hats(club, alice, bob, carol, dave):
    panel = await alice.run("puzzle new")
    await alice.press("Next", panel)
    yield "named", alice, await alice.type("May, June, blue", into="Name the hats", on=panel)
    await publish(alice, "Months", "seats: 3\nhats: May, June, blue\nscore: right - wrong / 2")
    yield "show-me", alice, await alice.press("Show me", await alice.press("Write a plan"))
    await alice.press("Write a plan", await alice.run("puzzle show", puzzle="Months"))
    yield "graded", alice, await alice.type("If I see two May, say June.\nOtherwise say blue.")
    await bob.run("puzzle show", puzzle="Months")
    board = await bob.press("Play")
    await bob.press("Start", board)
    yield "look", bob, (panel := await bob.press("Look", board))
    await bob.press("June", panel)
    yield "revealed", bob, board
    said = "1 says I don't know\n2 says I know\nask: 2"
    yield (
        "riddle",
        carol,
        await publish(carol, "Sky", f"seats: 3\nbag: 3 sun, 2 indigo\nsees: line\n{said}"),
    )
    pets = "seats: 3\nhats: кот, 犬\ngiven: count(hats, кот) >= 1\nwin: right >= 1"
    yield "unwritable", dave, await publish(dave, "Pets", pets)


async def facts(club, alice, bob, carol, dave):
    for key in ("bar", "stamps"):
        yield key, alice, await alice.run("puzzle show", puzzle=key)
        await alice.press("Solve")
        yield f"{key}-explained", alice, await alice.press("Explain it")
    yield "unlike", bob, await bob.run("puzzle show", puzzle="unlike")
    panel = await carol.run("puzzle new")
    said = "1 says I don't know hat[1]\nall learn sum(hats) >= 7"
    text = f"seats: 2\nhats: 1..5\n2 wears 2..5\ngiven: hat[1] != hat[2]\n{said}"
    await carol.type(text, into="As text", on=panel)
    yield "seat-by-seat", carol, await carol.press("Next", panel)
    for __ in range(3):
        await carol.press("Next", panel)
    yield "several", carol, panel
    yield "settled", carol, await carol.press("Add that line", panel)


async def answers(club, alice, bob, carol, dave):
    show = "hats: red, blue\npass: yes\nwin: right >= 1 and wrong == 0"
    for title, text in [
        ("Fifty", "seats: 50\nhats: 1..50\nwin: right >= 1"),
        ("Crowd", f"seats: 63\n{show}"),
        ("Chain", "seats: 4\nhats: 3\nsees: line\nanswers: in turn\nscore: right"),
        ("Five", f"seats: 5\n{show}"),
    ]:
        await publish(alice, title, text)
        await alice.press("Solve")
        yield title.lower(), alice, await alice.press("Show the answer")
        if title in ("Chain", "Five"):
            yield "why", alice, await alice.press("Why?", await played(club, alice, title))
    yield "ladder", bob, await bob.run("strategy ladder")
    yield "open-rung", bob, await bob.run("strategy try", puzzle="31")


SCENES = [builder, classics, shut, own_hats, facts, answers]
