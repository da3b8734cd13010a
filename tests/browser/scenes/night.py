"""A club night, its host's panels, a rehearsal, and putting a programme together."""

from tests.bot.nights import BEST_FOR_A_PAIR, Evening, save_programme

NAMES = ["Erin", "Farid", "Grace", "Hugo", "Ines", "Jun", "Kofi", "Lena"]


async def night(club, alice, bob, carol, dave):
    people = [bob, carol, dave, *map(club.person, NAMES)]
    evening = await Evening.open(club, alice, people)
    board = evening.board
    yield "lobby", bob, board
    panel = await alice.press("Host", board)
    yield "setting-up", alice, panel
    yield "teams", alice, await alice.press("Teams", panel)
    await evening.start()
    yield "meeting", bob, board
    await evening.next()
    for number, person in enumerate(people[:-2]):
        guessed = await person.press(["45 to 55%", "55 to 80%", "20 to 45%"][number % 4 % 3], board)
        if person is bob:
            yield "guessed", bob, guessed
    await evening.control("Refresh")
    yield "guess", bob, board
    yield "host", alice, evening.panel
    await evening.next()
    yield "guess-reveal", bob, board
    await evening.next()
    teams = await evening.teams()
    others = [team[0] for team in teams if bob not in team]
    mine = await evening.mine(bob)
    yield "graded", bob, await bob.type("black", on=mine)
    await bob.press("Ask for a hint", mine)
    await others[0].type(BEST_FOR_A_PAIR, on=await evening.mine(others[0]))
    await evening.control("Refresh")
    yield "plan", bob, board
    yield "host-plan", alice, evening.panel
    await alice.type("Try all four deals.", "Hint to all", evening.panel)
    await alice.send(await alice.actor.select(alice._handle(evening.panel), ["1"]), "Take turns.")
    yield "host-hints", alice, evening.panel
    yield "plan-team", bob, await bob.press("Refresh", mine)
    await evening.next()
    yield "plan-reveal", bob, board
    await evening.next()
    yield "riddle", bob, board
    await evening.answer_riddle(bob, await bob.press("Refresh", mine))
    yield "riddle-team", bob, mine
    await evening.next()
    yield "riddle-reveal", bob, board
    yield "why", bob, await bob.press("Why?", board)
    await evening.next(3)
    yield "huddle", bob, board
    await evening.play_the_line(teams[0])
    await evening.next(2)
    yield "play-reveal", bob, board
    await evening.next(3)
    yield "podium", bob, board
    yield "results", alice, await alice.press("Results", board)
    yield "past", alice, await alice.run("nights")


async def rehearsal(club, alice, bob, carol, dave):
    card = await save_programme(alice, "Friday", ["play.mode.shout", "plan.rung.ebert-3"])
    yield "programme", alice, card
    yield "shelf", alice, await alice.pick("plan", card)
    evening = await Evening.open(club, alice, [], programme="Friday", mode="rehearsal")
    yield "lobby", alice, evening.board
    await evening.start()
    await evening.next()
    yield "table", alice, club.boards[-1]
    await evening.next(4)
    yield "reveal", alice, club.boards[-1]


async def takeover(club, alice, bob, carol, dave):
    people = [carol, dave, *(club.person(f"{name} {n}") for name in NAMES for n in (1, 2, 3))]
    evening = await Evening.in_round_one(club, bob, people, team_size=2)
    await carol.press("55 to 80%", evening.board)
    await evening.next()
    yield "scores", carol, await carol.press("All scores", evening.board)
    panel = await alice.press("Host", evening.board)
    yield "offer", alice, panel
    await alice.press("Take over", panel)
    yield "removing", alice, await alice.press("Remove…", panel)
    await alice.choose(f"night:{evening.id}:removing", [dave.actor], panel)
    yield "remove", alice, panel
    await alice.press_id(panel.buttons["Remove"], panel)
    yield "end", alice, await alice.press("End…", panel)
    await alice.press("End now", panel)
    await club.wait(2)
    yield "ended", carol, evening.board


async def threadless(club, alice, bob, carol, dave):
    club.env.inject_error("POST", "/channels/*/threads", status=400, code=160006, times=None)
    evening = await Evening.open(club, alice, [bob, carol, club.person("Erin")], team_size=2)
    await evening.start()
    yield "team", bob, await evening.mine(bob)
    await evening.next(3)
    await alice.send(await alice.actor.select(alice._handle(evening.panel), ["0"]), "Take turns.")
    await club.wait(2)
    yield "hint", bob, evening.board
    yield "host", alice, evening.panel
    yield "latecomer", dave, await dave.press("Join", evening.board)


SCENES = [night, rehearsal, takeover, threadless]
