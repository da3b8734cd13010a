"""What a term of nights needs: a host's own questions, duels, programmes and the host's sheet."""

import csv
import io
import json

import pytest

from bot.features.night.rules.programme import shipped
from puzzles.bluff import bots
from puzzles.duel.best import best_picks
from tests.bot.nights import BEST_FOR_A_PAIR, Evening, ask_own, save_programme
from tests.bot.plays import delete_data, exported
from tests.stores import on_both

NASTY = "@everyone **Which** <door>?"


async def hosted(club, mod, people=2):
    return await Evening.in_round_one(club, mod, people, programme="Friday", team_size=2)


@on_both
async def test_a_written_question_is_text_and_goes_with_its_authors_data(club, mod, alice):
    card = await save_programme(mod, "Friday", ["guess.question.doors"])
    await ask_own(mod, card, "write", NASTY, "=Switch", "- Stay\n- Either", "Count the doors.")
    await mod.press("Back", card)
    await mod.choose(card.menu("Move a round"), [card.option("2. ")], card)
    await mod.pick("0", card)
    assert card.text.index("Which") < card.text.index("The three doors")

    theirs = await alice.pick(card.buttons["Copy"].split(":")[-1], await alice.run("nights"))
    assert "Which" not in theirs.text
    assert "only they can host" in (await alice.run("night", programme="Friday")).text
    assert "1 round" in (await alice.press("Copy", theirs)).text

    evening = await hosted(club, mod)
    assert r"\@everyone \*\*Which\*\* \<door\>?" in evening.board.text
    assert "Count the doors" not in evening.board.text
    [right] = [label for label in evening.board.buttons if label.endswith(": =Switch")]
    await evening.people[0].press(right, evening.board)
    await evening.next()
    assert "Count the doors" in evening.board.text
    assert "30 points" in evening.board.text
    assert json.dumps(await exported(mod)).count("Count the doors") == 3
    await delete_data(mod)
    await club.wait(2)
    assert not any("Count the doors" in str(row) for row in club.rows("SELECT * FROM subjects"))
    assert "deleted this question" in evening.board.text
    assert "30 points" in evening.board.text


async def test_a_question_that_cannot_be_read_is_kept_and_then_takes_typed_numbers(club, mod):
    card = await save_programme(mod, "Friday", [])
    await ask_own(mod, card, "write", "How many?", "about 23", "", "Count pairs.")
    assert "can't read `about 23`" in card.text
    assert "isn't ready" in (await mod.run("night", programme="Friday")).text
    form = await mod.open_form("Edit", card)
    assert "Count pairs." in str(form.modal)
    await mod.send(form, "How many?", "22 to 24", "", "Count pairs.")
    evening = await hosted(club, mod)
    one, other = evening.people
    assert "can't read" in (await one.type("lots", "Type your guess", evening.board)).text
    assert "**23**" in (await one.type("twenty-three", "Type your guess", evening.board)).text
    await other.type("183", "Type your guess", evening.board)
    await evening.next()
    assert "Too low: 0; Right: 1; Too high: 1" in evening.board.alt


@pytest.mark.parametrize(
    ("way", "typed", "answer"),
    [
        ("runs", "THH vs HHH", "7/8 (87.5%)"),
        ("runs", "BBR vs BRB", "80.1%"),
        ("runs", "HHH THH TTT", "THH"),
        ("dice", "1 4 4 / 3 3 3", "2/3 (66.7%)"),
        ("dice", "efron", "D"),
    ],
)
async def test_a_question_is_made_from_what_the_host_names(club, mod, way, typed, answer):
    await ask_own(mod, await save_programme(mod, "Friday", []), way, typed)
    evening = await hosted(club, mod)
    await evening.next()
    assert f"The answer is {answer}." in evening.board.text


async def test_a_question_is_made_from_a_puzzle(club, mod):
    evening = await Evening.in_round_one(club, mod, 2, ["guess.rung.ebert-5"])
    await evening.next()
    assert "The answer is 25/32" in evening.board.text


def _move(table, *, best):
    view = table.game.view(table.state, 1)
    if table.game.name == "liars-dice":
        gains = bots.solution(view.shape).gains(view.hands[1], view.bids)
        return view.settings.spelled((max if best else min)(gains, key=gains.get))
    if best:
        return best_picks(view.board, view.picks[:1], 2).picks[0]
    return min(table.game.moves(view), key=lambda pick: view.board.odds(pick, view.picks[0]).share)


@pytest.mark.parametrize("mode", ["coins", "dice", "bluff"])
async def test_teammates_take_turns_against_the_bot_and_only_their_choices_count(club, mod, mode):
    evening = await Evening.in_round_one(club, mod, 4, [f"play.mode.{mode}"], team_size=2)
    for team, best in zip(await evening.teams(), (True, False), strict=True):
        by_id, movers = {person.id: person for person in team}, {}
        while (table := await evening.table_of(team[0])).is_open:
            movers[table.id] = mover = by_id[table.awaited[0].id]
            inside = mover.at(evening.thread_of(mover))
            if table.turn:
                move = f"table:{table.id}:move:{table.turn.round}:{_move(table, best=best)}"
                await inside.press_id(move, inside.sees[0])
            else:
                await inside.press("Ready")
        assert sorted(person.id for person in movers.values()) == sorted([*by_id] * 2)
    night = await evening.record()
    assert [night.work_of(team).played.points for team in night.teams] == [100, 0]


async def test_only_the_host_gets_each_persons_own_answers(club, mod):
    rounds = ["guess.question.doors", "riddle.level.1", "plan.rung.pair"]
    evening = await Evening.open(club, mod, 2, rounds)
    keen, idle = evening.people
    assert "host can see each of your own answers" in idle.sees[-1].text
    await evening.start()
    await evening.next()
    late = club.person("Late")
    assert "host can see each" in (await late.press("Join", evening.board)).text
    await keen.press("55 to 80%", evening.board)
    await evening.next(2)
    await evening.answer_riddle(keen, await evening.mine(keen))
    await evening.next(2)
    await keen.type(BEST_FOR_A_PAIR, "Type", await evening.mine(keen))
    await evening.next(2)
    files = await mod.press("Results", evening.board)
    button = files.buttons["Each person's answers"]
    [sheet] = (await mod.press_id(button, files)).pictures
    rows = {row[0]: row[3:] for row in csv.reader(io.StringIO(sheet.decode("utf-8-sig")))}
    assert rows["Pupil00"][:4] == ["3", "300", "'55 to 80%", "100"]
    assert rows["Pupil01"] == ["0", "0", *[""] * 6]
    assert "Each person's answers" not in (await keen.press("Results", evening.board)).buttons
    assert "Only the night's host" in (await keen.press_id(button, evening.board)).text


async def test_a_host_keeps_twenty_five_programmes_beside_the_course(club, mod, alice):
    assert len(shipped()) == 8
    for person, count in (mod, 25), (alice, 2):
        for number in range(count):
            await club.wait(3)
            await save_programme(person, f"{person.id} week {number}", [])
    assert len((await mod.run("nights")).options) == 8 + 25 + 2
    assert "which is the most" in (await save_programme(mod, "One more", [])).text


async def test_an_author_can_neither_play_their_questions_nor_show_them_by_one_press(club, mod):
    card = await save_programme(mod, "Friday", [])
    await ask_own(mod, card, "runs", "THH vs HHH")
    assert "Rehearse" not in (await mod.press("Back", card)).buttons
    assert (
        "needs them as its host" in (await mod.run("night", programme="Friday", mode="clock")).text
    )
