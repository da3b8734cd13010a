"""Short plays that between them show every screen. Each yields (name, viewer, message)."""

import hashlib

from tests.bot.plays import announce_in, duel, play_daily, waiting
from tests.browser import refusals


async def general(club, alice, bob, carol, dave):
    yield "help", alice, await alice.run("help")
    yield "commands", alice, await alice.press("Commands")
    yield "empty-leaderboard", alice, await alice.run("leaderboard")
    for first, second in [(alice, bob), (carol, bob), (dave, alice), (bob, carol)]:
        await first.run("penney challenge", opponent=second)
        await second.press("Accept")
        await first.pick("HHH")
        await second.pick("THH")
    yield "leaderboard", alice, await alice.pick("wins", await alice.run("leaderboard"))
    yield "about", alice, await alice.pick("dice:rules")
    board = await alice.run("dice duel", opponent=bob, pace="day")
    yield "challenge", bob, board
    yield "ping", bob, club.pings[-1]
    yield "refusal", carol, await carol.press("Accept")
    await bob.press("Decline")
    yield "declined", alice, board


async def first(club, alice, bob, carol, dave):
    overview = await alice.run("help")
    for label in [label for label in overview.buttons if label.startswith("Play")]:
        yield "board", alice, await alice.press(label, overview)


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


async def crowd(club, alice, bob, carol, dave):
    for seats, colours in [(100, 8), (14, 4)]:
        board = await alice.run("hats play", seats=seats, colours=colours)
        await alice.press("Start")
        yield "board", alice, board
        yield "look", alice, await alice.press("Look")
        await alice.press("Red")
        yield "review", alice, board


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
    board = await alice.run("penney challenge", mode="party")
    await alice.press("Start")
    await alice.pick("HTH")
    yield "party-review", alice, board
    board = await alice.run("penney challenge", mode="flat", opponent=bob)
    await bob.press("Accept")
    await alice.pick("HHH")
    await bob.pick("THH")
    yield "flat-review", alice, board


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
        for number, person in enumerate([alice, bob, bob, alice]):
            if number == 2:
                yield "board", carol, board
            panel = await person.press("Show board", board)
            if number == 1:
                yield "panel", person, panel
            await person.press(next(iter(panel.buttons)), panel)
        yield "review", carol, board
        yield "last-panel", person, panel
    board = await alice.press("Rematch")
    yield "challenge", bob, board
    await bob.press("Accept")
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
        ("odds", {"dice": "Zoë: 1 6 8 vs Max: 2 4 9", "rolls": 3}),
        ("odds", {"dice": many}),
        ("simulate", {"dice": "efron", "throws": 5000}),
    ]:
        yield command, alice, await alice.run(f"dice {command}", **options)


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
            await alice.press("Pass" if "so pass" in panel.text else "White")
        yield f"{mode}-review", alice, board


async def endless(club, alice, bob, carol, dave):
    for options in ({"colours": 3}, {"numbered": True}):
        board = await alice.run("hats infinite", **options)
        yield "lobby", alice, board
        await alice.press("Start")
        yield "board", alice, board
        panel = await alice.press("Look")
        await alice.press("Hint")
        yield "look", alice, panel
        await alice.press(next(iter(panel.buttons)))
        yield "review", alice, board
    yield "why", alice, await alice.press("Why?")


async def island(club, alice, bob, carol, dave):
    board = await alice.run("island play", seats=8)
    yield "lobby", alice, board
    yield "rules", alice, await alice.press("Rules")
    await bob.press("Join")
    await alice.press("Start")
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
    yield "why", alice, await alice.press("Why?", board)


async def hatsums(club, alice, bob, carol, dave):
    three = "at least 1 blue; at least 1 green; day 3: remove brown"
    for command, options in [
        ("hats solve", {"hats": "B G R R W W B G R G"}),
        ("hats simulate", {}),
        ("hats simulate", {"seats": 10, "colours": 4}),
        ("island solve", {}),
        ("island solve", {"counts": "4 blue 3 green 2 brown", "story": three}),
        ("island solve", {"story": "at most 3 blue"}),
    ]:
        yield command.replace(" ", "-"), alice, await alice.run(command, **options)


async def ladder(club, alice, bob, carol, dave):
    yield "rung", alice, await alice.run("strategy try", puzzle="ebert-3")
    yield "guide", alice, await alice.press("Guide")
    yield "rejected", alice, await alice.type("if me is 1 than black else pass")
    yield "graded", alice, await alice.type("seat 1: black", into="Edit plan")
    yield "hint", alice, await alice.press("Hint")
    tapping = await alice.press("Tap")
    for answer in ["White", "Pass", "Pass", "Black"] * 3:
        if "Question 2 " in tapping.text:
            yield "tap", alice, tapping
        await alice.press(answer, tapping)
    yield "tapped", alice, tapping
    yield "earned", alice, await alice.press("Grade it")
    yield "ladder", alice, await alice.run("strategy ladder")
    yield "hundred", alice, await alice.run("strategy try", puzzle="10")
    yield "hundred-graded", alice, await alice.type("sum(seen, heard) % 2")
    yield "solution-warning", alice, await alice.press("Solution")
    yield "solution", alice, await alice.press("Show the solution")
    await alice.run("strategy try", puzzle="levine-9")
    yield "towers-graded", alice, await alice.type("0")
    board = await alice.run("leaderboard")
    await alice.pick("ladder", board)
    yield "leaderboard", alice, board


async def contest(club, alice, bob, carol, dave):
    board = await alice.run("strategy contest")
    await alice.type("Mad Hatters", into="New team")
    yield "asked", bob, await bob.pick("1")
    yield "request", alice, await alice.press("My team", board)
    yield "team", alice, await alice.press("Let them in")
    await carol.type("Parity Party", into="New team")
    yield "board", dave, board
    yield "entered", alice, await alice.type("black")
    await carol.type("white")
    await club.wait(3601)
    yield "standings", dave, board
    yield "plans", dave, await dave.pick("0")


async def daily(club, alice, bob, carol, dave):
    await announce_in(alice, club.channel, "daily", "podium")
    for day in range(2):
        for person, right in [(bob, 3), (carol, 1 + day)]:
            await play_daily(club, person, right)
        panel = await alice.run("daily")
        yield "invitation", alice, panel
        for number, onward in enumerate(["Start", "Next question", "Next question"]):
            await alice.press(onward, panel)
            if day == 0 or number == 2:
                yield "question", alice, panel
            await club.wait(9)
            await alice.press(next(iter(panel.buttons)), panel)
            if day == 0 or number == 2:
                yield "explanation", alice, panel
        await club.wait(24 * 3600)
    yield "post", alice, club.public[-1]
    yield "shared", bob, await alice.press("Share", await play_daily(club, alice))
    yield "points", alice, await alice.run("leaderboard")
    await club.wait(31 * 24 * 3600)
    yield "podium", alice, next(post for post in club.public if "Champion" in post.text)


async def profile(club, alice, bob, carol, dave):
    yield "newcomer", alice, await alice.run("profile")
    for number, rival in enumerate([bob, carol, dave] * 3):
        command = "dice duel" if number % 3 == 1 else "penney challenge"
        await any_picks(await duel(alice, rival, command, mode="ranked"), alice, rival)
    await play_daily(club, alice)
    yield "profile", bob, await bob.run("profile", player=alice)


async def any_picks(board, first, second):
    for person in [first, second, second, first]:
        panel = await person.press("Show board", board)
        await person.press(next(iter(panel.buttons)), panel)


async def tournament(club, alice, bob, carol, dave):
    for form, size in [("swiss", 7), ("knockout", 6), ("swiss", 25), ("knockout", 50)]:
        others = [club.person(f"Player {n}") for n in range(5, size + 1)]
        people = {person.actor.name: person for person in [alice, bob, carol, dave, *others]}
        board = await alice.run("tournament", format=form)
        for person in list(people.values())[1:]:
            await person.press("Join", board)
        if size == 7:
            yield "sign-up", alice, board
            yield "rules", alice, await alice.press("Rules", board)
        await alice.press("Start", board)
        if size == 7:
            yield "match", alice, next(iter(waiting(club).values()))
            yield "my-match", alice, await alice.press("My match", board)
            yield (
                "withdrawal",
                bob,
                await bob.press("Withdraw…", await bob.press("My match", board)),
            )
            yield "withdrawn", bob, await bob.press("Withdraw")
        while "My match" in board.buttons:
            await play_round(club, people)
            board = [message for message in club.public if "🏟️" in message.text][-1]
            if "Round 2" in board.text or "My match" not in board.buttons:
                yield f"{form}-{size}", alice, board


async def play_round(club, people):
    """In a crowd, one of each pair is a no-show."""
    is_crowd = len(people) > 10
    for pair, table in waiting(club).items():
        for name in [pair[len(pair[0]) % 2]] if is_crowd else pair:
            await people[name].press("Ready", table)
        if not is_crowd:
            await any_picks(table, *map(people.get, pair))
    await club.wait(301 * is_crowd)


async def manage(club, alice, bob, carol, dave):
    yield "settings", alice, await announce_in(alice, club.channel, "daily", time_zone="Paris")
    await duel(alice, bob, mode="ranked")
    await carol.run("hats play")
    await dave.run("strategy contest")
    games = await alice.run("games")
    yield "games", alice, games
    yield "chosen", alice, await alice.pick(games.option("Penney"))
    yield "brought", alice, await alice.press("Bring it down")
    yield "privacy", alice, await alice.run("privacy")
    yield "export", alice, await alice.press("Export")
    yield "confirmation", alice, await alice.press("Delete…")


SCENES = [
    general, first, penney, dice, hats, crowd, coinmodes, dicemodes, coinsums, dicesums, rooms,
    endless, island, hatsums, ladder, contest, dealt, ranked, daily, profile, tournament, manage,
    refusals.options, refusals.presses,
]  # fmt: skip


def cast(club):
    alice = club.person("Alice", may=["manage_guild", "manage_events"])
    return [alice, *(club.person(name) for name in ("Bob", "Carol", "Dave"))]


def seeds_for(scene):
    return [hashlib.sha256(f"{scene.__name__} {n}".encode()).hexdigest()[:32] for n in range(999)]
