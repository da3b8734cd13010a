import re

import pytest

from tests.bot.plays import hat_line
from tests.seeds import fixed_seeds, numbered


async def follow_the_hint(person, panel=None):
    panel = panel or await person.press("Look")
    await person.press("Hint", panel)
    advice = re.search(r"💡.*\b(\w+)\.", panel.text)[1]
    await person.press(advice.title(), panel)
    return panel


@pytest.mark.parametrize(
    ("options", "best"),
    [
        ({"mode": "shout", "colours": 5}, "One plan wins every deal"),
        ({"mode": "whisper", "dealer": "pattern"}, "of the answers can be right"),
        ({"mode": "pass"}, "wins 3/4 (75%)"),
        ({"mode": "pass", "seats": 5}, "wins 25/32"),
        ({"mode": "pass", "seats": 15}, "wins 15/16"),
        ({"mode": "rainbow", "colours": 8}, "One plan wins every deal"),
        ({"mode": "together", "colours": 3}, "wins 1/3"),
        ({"mode": "majority"}, "wins 3/4"),
        ({"mode": "majority", "seats": 5}, "wins 13/16"),
    ],
)
async def test_following_the_hints_is_following_the_plan(alice, bob, options, best):
    board, people = await hat_line(alice, bob, **options)
    for person in people:
        await follow_the_hint(person)
    assert best in (await alice.press("Why?", board)).text
    assert "Everyone followed Oddhat's plan" in board.text


async def test_whispering_is_only_luck(alice):
    board, _ = await hat_line(alice, mode="whisper", colours=4, seats=8)
    await alice.press("Look")
    await alice.press("Red")
    assert "every plan does the same" in board.text
    assert "where the average is 2." in (await alice.press("Why?", board)).text


async def test_eight_answer_together(club):
    people = [club.person(f"Player{number}") for number in range(8)]
    board, _ = await hat_line(*people, mode="rainbow")
    for person in people:
        await person.press("Look")
    async with club.all_at_once():
        for person in people:
            await person.press("Red")
    assert board.text.count("said 🔴 red") == 8


async def test_a_team_watches_its_record_over_several_deals(club, alice):
    board, _ = await hat_line(alice, mode="pass", deals=8)
    panel = await alice.press("Look")
    first_deal = panel.buttons["Pass"]
    won = 0
    for deal in range(1, 9):
        assert f"deal {deal}" in panel.text
        await follow_the_hint(alice, panel)
        won += "The team wins" in panel.text
        assert f"Deals won: {won} of {deal}. The best plan averages 3/4 (75%)" in board.text
        if deal == 4:
            await club.restart()
            assert "earlier turn" in (await alice.press_id(first_deal, panel)).text
    why = await alice.press("Why?", board)
    assert f"the plan wins {won} of 8" in why.text
    assert "The record after each deal" in why.alt


async def test_the_review_tells_who_slipped_from_who_was_misled(alice, bob, carol):
    board, (back, middle, front) = await hat_line(alice, bob, carol)
    await follow_the_hint(back)
    panel = await middle.press("Look")
    await middle.press("Hint")
    await middle.press("Black" if "say ⚪" in panel.text else "White")
    await follow_the_hint(front)
    assert f"a different answer for **{middle.actor.name}**." in board.text
    assert f"how it goes for **{middle.actor.name}**" in (await middle.press("Why?", board)).text
    assert f"**{front.actor.name}** followed it, but was misled" in board.text


async def test_a_team_that_wins_with_its_own_plan_is_not_blamed(alice, bob, carol):
    """They agree that the number of white hats is odd, where Oddhat's plan makes it even."""
    board, line = await hat_line(alice, bob, carol)
    for person in line:
        panel = await person.press("Hint", await person.press("Look"))
        assert "assumes that everyone follows Oddhat's plan" in panel.text
        await person.press("Black" if "say ⚪" in panel.text else "White", panel)
    assert "The team wins" in board.text
    assert "answered in its own way, and won" in board.text
    assert "different answer" not in board.text


@pytest.mark.parametrize("command", ["hats play", "hats infinite"])
async def test_a_teacher_can_turn_hints_and_solutions_off(alice, command):
    board = await alice.run(command, hints=False)
    await alice.press("Start")
    if command == "hats infinite":
        await alice.press("Line A")
    assert "||" not in board.text
    panel = await alice.press("Look")
    assert "Hint" not in panel.buttons
    await alice.press_id(board.buttons["Look"] + "hint", panel)
    assert "💡" not in panel.text
    await alice.press("Black")
    assert "Rematch" in board.buttons
    why = await alice.press("Why?", board)
    assert not re.search("Oddhat's plan|say what it wears|So say", board.text + why.text)


@pytest.mark.parametrize("options", [{}, {"colours": 8}, {"colours": 1000}, {"numbered": True}])
async def test_the_endless_line(alice, bob, options):
    board = await alice.run("hats infinite", **options)
    await alice.press("Start")
    await alice.press("Line C")
    assert "Line **C** stands for each family" in board.text
    assert int(re.search(r"Seat ([\d,]+): \*\*Alice", board.text)[1].replace(",", "")) > 20
    panel = await alice.press("Look")
    assert len(re.findall(r"Seat [\d,]+: (?!hidden)", panel.alt)) == 8
    await follow_the_hint(alice, panel)
    assert "||🎉 The team wins" in board.text
    lasts = re.findall(r"Line \*\*[ABC]\*\* gets .* none after seat (\d+)", board.text)
    assert len(lasts) == 3
    assert max(map(int, lasts)) <= 20
    why = await bob.press("Why?")
    assert "Cut short" in why.text
    assert "axiom of choice" in why.text


async def test_the_classic_island(alice, bob):
    board = await alice.run("island play", mode="classic", seats=6)
    await bob.press("Join")
    await alice.press("Start")
    assert "At least 1 of you has blue eyes" in board.text
    panel = await alice.press("Look")
    blues_seen = int(re.search(r"(\d) blue", panel.text)[1])
    await bob.press("Look")
    await bob.press("Sail as green")
    # Alice reasons as the famous solution does. Bob has slipped, and stays from then on.
    while "Look" in board.buttons:
        for person in (alice, bob):
            panel = await person.press("Look", board) if "Look" in board.buttons else None
            if panel and "Stay" in panel.buttons:
                sails = person is alice and f"Night {blues_seen + 1} of" in panel.text
                colour = "green" if "⛵" in panel.text else "blue"
                await person.press(f"Sail as {colour}" if sails else "Stay", panel)
    assert re.search(
        rf"✅ \*\*Alice\*\* \(seat \d\) sailed on night {blues_seen + 1} as", board.text
    )
    assert re.search(r"❌ \*\*Bob\*\* \(seat \d\) sailed on night 1 as green", board.text)
    assert board.text.count("The first night to be sure") == 2
    assert f"have sailed on night {blues_seen}" in (await alice.press("Why?", board)).text
    assert "Nobody is on the board" in (await alice.run("leaderboard")).text


async def test_riddles_play_to_their_end_and_some_take_a_bot_away(club, alice):
    stories = ""
    for seed in range(8):
        with fixed_seeds(numbered(seed)):
            board = await alice.run("island play")
        await alice.press("Start")
        await club.wait(120)
        why = await alice.press("Why?", board)
        stories += board.alt + (await alice.press("Night by night", why)).text
        assert "Time ran out" in board.text
    assert "eyes, taken." in stories
    assert "eyes is taken away" in stories


@pytest.mark.parametrize(
    ("command", "options", "facts"),
    [
        (
            "hats solve",
            {"hats": "B G R R W W B G R G", "colours": 4},
            [
                "**Calls** W G R R W W B G R G",
                "a total of 17. That leaves **1** over",
                "counts 14, and needs **3** more to leave 1 over: green",
            ],
        ),
        ("hats solve", {"hats": "🟠" * 100, "colours": 8}, ["8 colours", "88 more seats"]),
        (
            "hats simulate",
            {"colours": 8},
            ["an estimated 99.", "true average is 99.125", "true average is 12.5"],
        ),
        (
            "island solve",
            {},
            [
                "**Blue** sails on night **100**",
                "night **101**",
                "If exactly 2 had blue eyes",
                "If exactly 99 had blue eyes",
                "Each sees 99 with blue eyes",
            ],
        ),
        ("island solve", {"counts": "3 blue 3 green 0 brown"}, ["**Green** never sails"]),
        (
            "island solve",
            {"counts": "0 blue 3 green"},
            ["exactly 1 had green", "exactly 2 had green"],
        ),
        ("island solve", {"story": "nothing"}, ["With no clue"]),
        (
            "island solve",
            {"counts": "5 Blues, 5 greens", "story": "At least 1 blue eyes; day 2: remove blue"},
            ["night **5**", "One with blue eyes is taken away"],
        ),
        (
            "island solve",
            {
                "counts": "60 forgetmenots 20 green 20 brown 20 grey",
                "story": "; ".join(
                    f"day {n * 3}: not exactly {n} forgetmenot" for n in range(1, 21)
                ),
            },
            ["Day 3", "never sails"],
        ),
    ],
)
async def test_analysis(club, command, options, facts):
    answer = await club.in_dms("Dave").run(command, **options)
    assert [fact for fact in facts if fact not in answer.text] == []
    assert answer.pictures


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("hats solve", {"hats": "B W pink"}, "`pink`"),
        ("hats play", {"mode": "majority", "seats": 4}, "seats 3 or 5"),
        ("hats infinite", {"colours": 3, "numbered": True}, "Leave `colours` out"),
        ("island solve", {"story": "at most 3 blue"}, "is false"),
        ("island solve", {"story": "at least 1 bleu"}, "`bleu`"),
        ("island solve", {"counts": "5000 blue 1 green"}, "2,000 islanders"),
    ],
)
async def test_bad_input_gets_a_private_cause(alice, command, options, cause):
    refusal = await alice.run(command, **options)
    assert refusal.private
    assert cause in refusal.text


async def test_a_slip_on_the_endless_line_is_worked_through(alice):
    board = await alice.run("hats infinite")
    await alice.press("Start")
    await alice.press("Line B")
    panel = await alice.press("Hint", await alice.press("Look"))
    right = re.search(r"what it wears: \S+ (\w+)", panel.text)[1]
    await alice.press("Black" if right == "white" else "White", panel)
    assert re.search(rf"\*\*Alice\*\* wore \S+ {right}", board.text)
    assert re.search(rf"what it wears: \S+ {right}", (await alice.press("Why?", board)).text)


@pytest.mark.parametrize(
    ("command", "presses"),
    [
        ("hats play", ["Look", "Black"]),
        ("hats infinite", ["Line A", "Look", "Black"]),
        ("island play", ["Look", "Sail as blue"]),
    ],
)
@pytest.mark.usefixtures("_animations")
async def test_the_end_is_an_animation_and_its_result_a_spoiler(alice, command, presses):
    board = await alice.run(command)
    for label in ["Start", *presses]:
        assert not board.pictures[0].startswith(b"GIF")
        await alice.press(label)
    assert board.pictures[0].startswith(b"GIF")
    assert not re.search("[🎉🏰🌊✅❌]", re.sub(r"\|\|.*?\|\|", "", board.text))


async def test_an_islander_who_has_sailed_is_promised_no_ping(alice, bob):
    board = await alice.run("island play", mode="classic")
    await bob.press("Join")
    await alice.press("Start")
    panel = await alice.press("Look", board)
    await alice.press("Sail as blue", panel)
    assert "You sailed as blue" in panel.text
    assert "pinged" not in panel.text


async def test_an_islander_who_is_taken_away_is_not_said_to_stay(alice):
    story = "at least 1 blue; remove brown"
    answer = await alice.run("island solve", counts="2 blue, 1 brown", story=story)
    assert "**Brown** is taken away" in answer.text
    assert "nobody who is left" not in answer.text


def seats_drawn(message):
    return {int(seat) for seat in re.findall(r"Seat (\d+) (?:wears|said)", str(message.components))}


async def test_a_crowds_pictures_show_the_seats_nearby_and_all_on_request(club):
    people = [club.person(f"P{n:02}") for n in range(25)]
    board = await people[0].run("hats play", deals=2)
    for person in people[1:]:
        await person.press("Join", board)
    await people[0].press("Start", board)
    await people[0].press("Deal", board)

    def speaker():
        return people[int(re.search(r"👉 \*\*P(\d+)", board.text)[1])]

    async def call():
        await speaker().press("White", await speaker().press("Look", board))

    for _ in range(10):
        await call()
    panel = await speaker().press("Look", board)
    assert (seats_drawn(board), seats_drawn(panel)) == ({9, 10}, {9, 10, 12, 13, 14, 15, 16})
    assert "Seats 9 to 16 of 25" in str(panel.components)
    await speaker().press("Show all seats", panel)
    assert seats_drawn(panel) == {*range(1, 26)} - {11}
    assert "White" in panel.buttons
    for _ in range(15):
        await call()
    assert "Does each answer match" in str(board.components)
    await call()
    assert "Seats 1 to 8 of 25" in str(board.components)
