"""Help, leaderboards, tournaments and settings."""

from bot.features.tour.rules import Step, is_passed
from tests.bot.plays import announce_in, any_picks, duel, play_daily, waiting


async def general(club, alice, bob, carol, dave):
    vars(club.env.bot.registry.host)["contact"] = "+44 20 7946 0000"
    yield "help", alice, await alice.run("help")
    for door in ("Play solo", "Play with friends", "Compete", "Explore"):
        yield door.split()[-1].lower(), alice, await alice.press(door)
        await alice.press("Back")
    yield "commands", alice, await alice.press("Commands")
    yield "empty-leaderboard", alice, await alice.run("leaderboard")
    for first, second in [(alice, bob), (carol, bob), (dave, alice), (bob, carol)]:
        await first.run("penney challenge", opponent=second)
        await second.press("Accept")
        await first.pick("HHH")
        await second.pick("THH")
    yield "leaderboard", alice, await alice.run("leaderboard")
    await alice.press("Play solo")
    yield "about", alice, await alice.pick("dice:rules")
    board = await alice.run("dice duel", opponent=bob, pace="day")
    yield "challenge", bob, board
    yield "ping", bob, club.pings[-1]
    yield "refusal", carol, await carol.press("Accept")
    await bob.press("Decline")
    yield "declined", alice, board


async def first(club, alice, bob, carol, dave):
    games = await alice.press("Play solo", await alice.run("help"))
    for label in [*games.buttons][:-1]:
        yield "board", alice, await alice.press(label, games)


async def newcomer(club, alice, bob, carol, dave):
    panel = await alice.press("Take the tour", await alice.run("help"))
    for step in [*Step][:-1]:
        yield step, alice, panel
        shown = next(iter(panel.buttons.values())).split(":")[2]
        right = (
            label
            for label, id_ in panel.buttons.items()
            if is_passed(step, shown, id_.split(":")[3])
        )
        await alice.press(next(right), panel)
        yield f"{step}-result", alice, panel
        await alice.press(next(iter(panel.buttons)), panel)
    yield "end", alice, panel


async def profile(club, alice, bob, carol, dave):
    yield "newcomer", alice, await alice.run("profile")
    for number, rival in enumerate([bob, carol, dave] * 3):
        command = "dice duel" if number % 3 == 1 else "penney challenge"
        await any_picks(await duel(alice, rival, command, mode="ranked"), alice, rival)
    await play_daily(club, alice)
    yield "provisional", bob, await bob.pick("penney-ranked", await bob.run("leaderboard"))
    yield "profile", bob, await bob.run("profile", player=alice)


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
        if size == 7:
            yield "results", alice, await alice.press("Results", board)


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
    yield "which-zone", alice, await alice.run("settings", time_zone="Georgia")
    await duel(alice, bob, mode="ranked")
    await carol.run("hats play")
    await dave.run("strategy contest")
    games = await alice.run("games")
    yield "games", alice, games
    yield "chosen", alice, await alice.pick(games.option("Penney"))
    yield "brought", alice, await alice.press("Post it again")
    games = await bob.run("games")
    yield "not-mine", bob, await bob.pick(games.option("Hat"), games)
    games = await alice.run("games")
    await alice.pick(games.option("Contest"), games)
    yield "end-it", alice, await alice.press("End it")
    yield "privacy", alice, await alice.run("privacy")
    yield "export", alice, await alice.press("Export")
    yield "confirmation", alice, await alice.press("Delete…")


SCENES = [general, first, newcomer, profile, tournament, manage]
