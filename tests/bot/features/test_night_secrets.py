"""While someone plays in an official night, nothing gives them an answer."""

import pytest

from puzzles import PuzzleError
from tests.bot.features.test_puzzles import publish
from tests.bot.nights import Evening, save_programme
from tests.stores import on_both

PAIR, TRIO, RIDDLE = "plan.rung.pair", "plan.rung.ebert-3", "riddle.level.1"
LATE = "You joined during this round"
REFUSAL = "You are playing in the club night"


async def is_refused(club, person, puzzle=""):
    try:
        await club.env.bot.registry.repositories.by_kind["night"].require_not_competing(
            person.id, puzzle
        )
    except PuzzleError:
        return True
    return False


@on_both
async def test_answers_are_kept_from_the_start_to_the_end_but_for_closed_rounds(club, mod, alice):
    evening = await Evening.open(club, mod, 2, [PAIR, TRIO, TRIO])
    pupil, leaver = evening.people
    assert not await is_refused(club, pupil)
    await evening.start()
    await leaver.press_id(f"night:{evening.id}:leave", evening.board)
    everyone = (pupil, leaver, mod, alice)
    assert [await is_refused(club, each, "pair") for each in everyone] == [True, True, False, False]
    await evening.next(4)
    puzzles = ("pair", "ebert-3", "")
    assert [await is_refused(club, pupil, each) for each in puzzles] == [False, True, True]
    await evening.next(3)
    assert not await is_refused(club, pupil)


async def test_a_night_that_earns_nothing_keeps_nothing_from_its_players(club, alice):
    evening = await Evening.in_round_one(club, alice, 2, [PAIR])
    assert not await is_refused(club, evening.people[0])


async def test_a_player_cannot_rehearse_the_round_in_any_server(club, mod):
    evening = await Evening.in_round_one(club, mod, 2, [PAIR])
    pupil = evening.people[0]
    for person in (pupil, pupil.at(await club.add_server("Elsewhere"))):
        assert REFUSAL in (await person.run("night", mode="rehearsal")).text


@pytest.mark.parametrize(("steps", "label"), [(1, "Host"), (2, "Why?"), (5, "Results")])
async def test_a_rehearsal_opened_earlier_shows_a_player_nothing(
    club, mod, alice, bob, steps, label
):
    own = await Evening.open(club, alice, [], [RIDDLE, PAIR], mode="rehearsal")
    await own.start()
    await own.next(steps)
    await Evening.in_round_one(club, mod, [alice, bob], programme="Friday")
    assert REFUSAL in (await alice.press(label, own.board)).text


async def test_a_closed_rounds_solution_is_open_to_its_players(club, mod):
    evening = await Evening.in_round_one(club, mod, 2, [PAIR, TRIO])
    await evening.next()
    pupil = evening.people[0]
    warning = await pupil.press("Solution", evening.board)
    reveal = next(label for label, id_ in warning.buttons.items() if "reveal" in id_)
    assert REFUSAL not in (await pupil.press(reveal, warning)).text


async def test_a_player_gets_no_best_plan_from_the_ladder_a_copy_or_a_table(club, mod):
    evening = await Evening.in_round_one(club, mod, 2, [PAIR])
    pupil = evening.people[0]
    await publish(pupil)
    card = await pupil.run("puzzle show", puzzle="Quokka")
    [(key,)] = club.rows("SELECT id FROM puzzles")
    buttons = [f"puzzle:{verb}:{key}" for verb in ("ask", "solve", "play")]
    buttons += [f"plan:pair:{verb}" for verb in ("solution", "reveal", "hint:0", "play")]
    for button_id in buttons:
        assert REFUSAL in (await pupil.press_id(button_id, card.as_it_is())).text, button_id
    assert REFUSAL in (await pupil.run("hats play", mode="rainbow")).text


async def test_a_posed_rounds_table_has_its_title_and_can_be_played_by_competitors(club, mod):
    evening = await Evening.in_round_one(club, mod, 3, ["play.puzzle.sages"])
    team = [person.at(evening.thread_of(person)) for person in evening.people]
    assert "The three sages" in next(m for m in team[0].sees if "Ready" in m.buttons).text
    for person in team:
        await person.press("Ready")
    table = await evening.table_of(team[0])
    mover = next(person for person in team if person.id == table.awaited[0].id)
    panel = await mover.press("Look")
    assert REFUSAL not in panel.text
    await mover.press(next(iter(panel.buttons)), panel)
    assert (await evening.table_of(mover)).moves


async def test_a_puzzle_that_has_been_shut_cannot_be_rehearsed(club, alice, bob):
    await publish(alice)
    [(key,)] = club.rows("SELECT id FROM puzzles")
    await save_programme(bob, "Friday", [f"plan.puzzle.{key}"])
    club.rows("UPDATE puzzles SET is_shut = 1")
    answer = await bob.run("night", programme="Friday", mode="rehearsal")
    assert "removed, shut or changed" in answer.text


async def test_a_table_opened_earlier_cannot_be_started_or_joined(club, mod, alice, bob, carol):
    theirs = await alice.run("hats play", mode="rainbow")
    await Evening.in_round_one(club, mod, [alice, bob], [PAIR])
    assert REFUSAL in (await alice.press("Start", theirs)).text
    assert REFUSAL in (await bob.press("Join", theirs)).text
    await carol.press("Join", theirs)
    assert "Carol" in theirs.text


@pytest.mark.parametrize("first", [PAIR, RIDDLE])
async def test_a_latecomer_sends_no_answer_in_the_round_that_was_open(club, mod, alice, first):
    evening = await Evening.in_round_one(club, mod, 2, [first, PAIR])
    panel = await alice.press("Join", evening.board)
    assert (LATE in panel.text, "Type" in panel.buttons) == (True, False)
    assert "Choose your answer" not in str(panel.components)
    if first == PAIR:
        await alice.press_id(f"plan:night.{evening.id}.0:typed:black", panel.as_it_is())
    else:
        await alice.press_id(f"night:{evening.id}:riddle:0:answer:0", panel.as_it_is())
    [work, __] = (await evening.record()).teams[0].work
    assert (work.entry, work.choice) == (None, None)

    await evening.next(2)
    await alice.type("black", "Type", await evening.mine(alice))
    assert (await evening.record()).teams[0].work[1].entry.plan == "black"
