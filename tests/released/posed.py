"""Players' own puzzles and written plans, whose meaning must not move with their readers."""

from tests.bot.features.test_puzzles import publish, write

PUZZLES = {
    "Halves": "seats: 5\nhats: 2\nwin: right >= n/2",
    "Fines": "seats: 3\nodds: 2 red, 1 blue\npass: yes\nscore: right - 3/2*wrong",
    "Spelt": (
        "seats: 3\nhats: red, blue, green\ngiven: count(hats, rot) ≥ n ÷ 2\n"
        "1 is told sum(hats)//3\n2 is told count(hats, G)\nanswers: in turn\nwin: right==n"
    ),
    "Talk": "seats: 2\nhats: 1..6\ngiven: (max(hats) - min(hats))/2 == 1\ntalk: in turn",
    "Riddle": (
        "seats: 2\nhats: 1..4\ngiven: sum(hats)/2 == 2\n1 says I don't know\n2 says I know\nask: 1"
    ),
}
PLANS = {
    "sentences": "If I see black in front of me, say white\nOtherwise black",
    "formulas": "let half = count(seen, W) // 2  # rounds down\nif half > 0 then white else black",
    "all-but": "Seats 1 to 4 but seat 2 say black\nOtherwise white",
    "either": "seat 1: if hat[2] or hat[3] is black then white\notherwise black",
}
BY_COUNTING = "If I see two red, say blue.\nOtherwise say red."


async def publish_all(author):
    for title, text in PUZZLES.items():
        await publish(author, title, text)
    await author.press("Manage", await author.run("puzzle show", puzzle="Fines"))
    await author.press("Shut the answer")


async def table_for(person, title, plan=None):
    board = await person.press("Play", await person.run("puzzle show", puzzle=title))
    if plan:
        await person.type(plan, into="Write a plan", on=board)
    return board


async def table_with(person, plan):
    board = await person.run("hats play", seats=5)
    await person.type(plan, into="Write a plan", on=board)
    return board


async def contest_on(title, host, entries):
    """`entries` has each person's plans."""
    await host.press("Contest", await host.run("puzzle show", puzzle=title))
    board = await host.press("1 day")
    for person, plans in entries.items():
        panel = await person.type(f"Team {person.actor.name}", into="New team", on=board)
        for plan in plans:
            await person.type(plan, on=panel)


async def use_all(people):
    """Leaves plans, a contest, tables and drafts, to be finished or not."""
    _, bob, carol, dave = people
    await write(bob, BY_COUNTING, "Fines")
    await write(carol, PLANS["all-but"], "Halves")
    answer = await dave.press("Solve", await dave.run("puzzle show", puzzle="Halves"))
    if "Show the answer" in answer.buttons:
        await dave.press("Show the answer", answer)
    await carol.run("strategy try", puzzle="28")
    await carol.type("Everyone says black")
    await contest_on("Spelt", dave, {bob: ["red"], carol: ["blue", "Everyone says red"]})
    await bob.press("Start", await table_for(bob, "Fines", BY_COUNTING))
    await bob.press("Start", await table_for(bob, "Talk"))
    for plan in PLANS.values():
        await carol.press("Start", await table_with(carol, plan))


async def leave_drafts(alice, bob):
    await alice.press("Manage", await alice.run("puzzle show", puzzle="Halves"))
    await alice.pick("7", await alice.press("Edit"))
    await bob.type(PUZZLES["Fines"], into="As text", on=await bob.run("puzzle new"))
