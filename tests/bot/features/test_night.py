"""A club night as its host and its players meet it."""

import re

import pytest

from bot.features.night.rules.programme import shipped
from bot.features.puzzles.shelf import classics
from bot.league.rules import Leaderboard
from tests.bot.features.test_puzzles import publish
from tests.bot.nights import BEST_FOR_A_PAIR, Evening, save_programme
from tests.bot.plays import delete_data, exported
from tests.stores import on_both

DOORS, PAIR, RIDDLE, LINE = (
    "guess.question.doors",
    "plan.rung.pair",
    "riddle.level.1",
    "play.mode.shout",
)
RIGHT, WRONG = "55 to 80%", "45 to 55%"


async def test_a_class_of_25_is_set_up_with_one_command_and_one_press(club, mod):
    evening = await Evening.open(club, mod, 25)
    assert "25 players" in evening.board.text
    await evening.start()
    teams = await evening.teams()
    assert sorted(map(len, teams)) == [3, 3, 3, 4, 4, 4, 4]
    for team, thread in ((team, evening.thread_of(team[0])) for team in teams):
        members = {*club.env.backend.get_channel(thread.id).thread_members}
        assert members - {club.env.backend.bot_user.id} == {mod.id, *(p.id for p in team)}
    assert len(evening.threads) == 7
    assert len(club.boards) == 1


@on_both
async def test_four_kinds_of_round_lead_to_a_podium_a_sheet_and_season_points(club, mod):
    people = [club.person(name) for name in ("=1+1", "Zoë", "C", "D", "E", "F")]
    rounds = [DOORS, PAIR, RIDDLE, LINE]
    evening = await Evening.in_round_one(club, mod, people, rounds, team_size=2)
    board, (best, middling, worst) = evening.board, await evening.teams()

    for person, guess in zip([*best, *middling, worst[0]], [RIGHT] * 3 + [WRONG] * 2, strict=True):
        assert (await person.press(guess, board)).private
    await club.wait(2)
    assert "5 of 6" in board.text
    assert "2/3" not in board.text
    await evening.next()
    assert "The answer is 2/3 (66.7%)" in board.text
    assert f"{WRONG}: 2; {RIGHT}: 3" in board.alt

    await evening.next()
    for team, plan in ((best, BEST_FOR_A_PAIR), (middling, "black")):
        writer = team[0].at(evening.thread_of(team[0]))
        await writer.type(plan, on=evening.room_of(writer))
    await club.wait(2)
    assert BEST_FOR_A_PAIR.strip() in evening.room_of(best[1]).text
    assert BEST_FOR_A_PAIR.strip() not in board.text + evening.room_of(worst[0]).text
    await evening.next()
    assert BEST_FOR_A_PAIR.strip() in board.text

    await evening.next()
    for team in (best, worst):
        solver = team[1].at(evening.thread_of(team[1]))
        await evening.answer_riddle(solver, evening.room_of(solver), right=team is best)
    assert "Your team's answer is" in evening.room_of(best[0]).text
    assert "secret" in (await best[0].press_id(f"night:{evening.id}:why:2", board)).text
    await evening.next()
    assert "Statement 1 of" in (await worst[0].press("Why?", board)).text

    await evening.next()
    await evening.play_the_line(best)
    await evening.next(3)
    assert "The winner: **🦊 Foxes**" in board.text

    rows, plans = await evening.files()
    assert [*rows[0]][:5] == ["Place", "Name", "Username", "Team", "Round 1: The three doors"]
    assert [[*row.values()][4:] for row in rows] == [
        *[["30", "100", "100", "100", "330", "10"]] * 2,
        *[["15", "75", "0", "0", "90", "6"]] * 2,
        *[["0", "0", "0", "0", "0", "0"]] * 2,
    ]
    assert {"'=1+1", "Zoë"} < {row["Name"] for row in rows}
    assert BEST_FOR_A_PAIR.strip() in plans
    assert sorted(club.tally(Leaderboard.POINTS).values()) == [6, 6, 10, 10]

    await club.wait(61)
    assert all(club.env.backend.get_channel(t.id).thread_metadata.archived for t in evening.threads)
    past = await worst[0].run("nights")
    assert "Foxes" in (await worst[0].pick(str(evening.id), past)).text


@pytest.mark.parametrize("programme", shipped())
async def test_each_programme_can_be_rehearsed_alone_and_earns_nothing(club, mod, programme):
    assert 20 <= shipped()[programme].minutes <= 60
    evening = await Evening.open(club, mod, [], programme=programme, mode="rehearsal")
    await evening.start()
    while evening.onward:
        night = await evening.record()
        if night.is_in_a_round:
            assert "**Ask:**" in evening.panel.text
            assert "Foxes" in (await evening.mine(mod)).text
            assert all(night.round.notes.ask not in message.text for message in club.public)
        await mod.press(evening.onward, evening.panel)
    assert evening.board.text.count("(simulated)") >= 4
    assert not club.tally(Leaderboard.POINTS)
    assert not evening.threads
    assert str(evening.id) not in (await mod.run("nights")).options


async def test_a_night_by_the_clock_needs_no_press_from_anyone_who_leads(club, alice, bob):
    options = {"mode": "clock", "starts_in": "half an hour"}
    evening = await Evening.open(club, alice, [alice, bob], [DOORS], **options)
    await club.wait(30 * 60)
    assert f"<@{bob.id}>" in str(club.pings)
    await club.wait(45)
    await alice.press(RIGHT)
    await bob.press(RIGHT)
    await club.wait(15)
    assert any("The answer is 2/3" in message.text for message in club.public)
    await club.wait(60)
    assert not (await evening.record()).is_open
    assert not club.tally(Leaderboard.POINTS)


async def test_latecomers_even_the_teams_out_and_are_added_to_the_thread(club, mod, alice):
    evening = await Evening.in_round_one(club, mod, 5)
    panel = await alice.press("Join", evening.board)
    await club.wait(2)
    evening.people.append(alice)
    assert [*map(len, await evening.teams())] == [3, 3]
    assert f"<#{evening.thread_of(alice).id}>" in panel.text
    assert "Alice" in evening.room_of(alice).text


async def test_whoever_leaves_or_stays_silent_holds_nobody_up(club, mod):
    evening = await Evening.in_round_one(club, mod, 4, [DOORS, "guess.question.race"])
    *keen, leaver, sleeper = evening.people
    await leaver.press_id(f"night:{evening.id}:leave", evening.board)
    for person in keen:
        await person.press(RIGHT, evening.board)
    await evening.control("Refresh")
    assert f"nothing from {sleeper.actor.name}" in evening.panel.text
    await club.wait(60)
    await evening.next()
    for person in keen:
        await person.press("Over 80%", evening.board)
    await club.wait(15)
    assert "60 points" in evening.board.text


async def test_the_host_can_put_people_together_and_change_the_programme(club, mod, alice):
    evening = await Evening.open(club, mod, 6)
    panel = await mod.press("Host", evening.board)
    await mod.pick("3", panel)
    await mod.pick("logicians", panel)
    await mod.press("Teams", panel)
    friends, menu = evening.people[::2], f"night:{evening.id}:group"
    refusal = await mod.choose(menu, [alice.actor], panel)
    assert "only people who have pressed **Join**" in refusal.text
    await mod.choose(menu, [person.actor for person in friends], panel)
    await evening.start()
    assert friends in await evening.teams()
    assert "Logicians" in evening.board.text


async def test_pause_and_add_time_move_the_clock_and_a_double_next_skips_nothing(club, mod):
    evening = await Evening.in_round_one(club, mod, 2)
    left = evening.board.deadline
    await evening.control("Add time")
    assert evening.board.deadline == left + 60 - 2
    await evening.control("Pause")
    await club.wait(20 * 60)
    await evening.control("Resume")
    assert evening.board.deadline == left + 60 - 4
    button_id = evening.panel.buttons[evening.onward]
    for _ in range(2):
        await mod.press_id(button_id, evening.panel)
    assert (await evening.record()).stage == "0.reveal"


async def test_next_on_a_panel_that_the_clock_has_passed_says_to_press_again(club, mod):
    evening = await Evening.in_round_one(club, mod, 2, [DOORS, PAIR])
    await evening.people[0].press(RIGHT, evening.board)
    await club.wait(61)
    await mod.press(evening.onward, evening.panel)
    assert "Press **Next** again" in evening.panel.text
    assert "· 30 points" in evening.panel.text
    assert "The answer is" in evening.board.text
    await mod.press(evening.onward, evening.panel)
    assert "Round 2 of 2" in evening.panel.text
    assert "again" not in evening.panel.text


async def test_time_that_is_added_during_a_pause_shows_on_the_panel(club, mod):
    evening = await Evening.in_round_one(club, mod, 2, [PAIR])
    await evening.control("Pause")
    before = re.search("Left on the clock: .+", evening.panel.text)[0]
    await evening.control("Add time")
    assert re.search("Left on the clock: .+", evening.panel.text)[0] != before


async def test_the_host_alone_has_a_riddles_answer_while_it_is_open(club, mod):
    evening = await Evening.in_round_one(club, mod, 2, ["riddle.puzzle.birthday"])
    assert re.search(r"\*\*The answer:\*\* \|\|16\sJul\|\|", evening.panel.text)
    assert "The answer" not in evening.board.text + evening.room_of(evening.people[0]).text


async def test_a_thread_leads_to_its_table_and_a_latecomer_is_told_to_watch(club, mod, alice):
    evening = await Evening.in_round_one(club, mod, 2, [LINE])
    seated = evening.people[0].at(evening.thread_of(evening.people[0]))
    assert "Go to your table" in (await seated.press("My team", evening.room_of(seated))).text
    assert "Help at its table" in (await alice.press("Join", evening.board)).text
    await evening.play_the_line(evening.people)
    await club.wait(2)
    room = evening.room_of(seated)
    assert "Your table got" in room.text
    assert "The hats are dealt" not in room.text
    assert not room.buttons


async def test_nobody_is_offered_a_rehearsal_to_take_over(club, alice, mod):
    evening = await Evening.open(club, alice, [], mode="rehearsal")
    answer = await mod.press("Host", evening.board)
    assert "only a rehearsal" in answer.text
    assert not answer.buttons


async def test_a_pause_stops_the_tables_clocks_too(club, mod):
    evening = await Evening.in_round_one(club, mod, 2, [LINE])
    await evening.next()
    await evening.control("Pause")
    await club.wait(10 * 60)
    table = await evening.table_of(evening.people[0])
    assert table.is_open
    assert not table.moves


async def test_a_hint_reaches_one_team_or_all_as_plain_text(club, mod):
    evening = await Evening.in_round_one(club, mod, 4, [PAIR], team_size=2)
    (stuck, __), (other, __) = await evening.teams()
    await stuck.press("Ask for a hint", await evening.mine(stuck))
    await evening.control("Refresh")
    assert evening.panel.text.count("asks for a hint") == 1
    form = await mod.actor.select(mod._handle(evening.panel), ["0"])
    await mod.send(form, "a: @everyone **b**")
    await club.wait(2)
    assert r"a\: \@everyone \*\*b\*\*" in evening.room_of(stuck).text
    assert "Hint:" not in evening.room_of(other).text + evening.board.text
    await mod.type("Count the deals.", "Hint to all", evening.panel)
    await club.wait(2)
    assert "Count the deals." in evening.room_of(other).text
    assert "Count the deals." in evening.board.text


async def test_a_tables_written_plan_is_kept_from_other_teams_and_outlasts_its_author(club, mod):
    evening = await Evening.in_round_one(club, mod, 6, [LINE], team_size=3)
    (author, mate, __), (rival, *__) = await evening.teams()
    author, mate = (person.at(evening.thread_of(person)) for person in (author, mate))
    await author.type("white # ours", "Write a plan")
    table = next(message for message in mate.sees if "Our plan" in message.buttons)
    assert "# ours" not in table.text
    assert "# ours" not in (await rival.press_id(table.buttons["Our plan"], evening.board)).text
    await author.press_id(f"night:{evening.id}:leave", table)
    assert "# ours" in (await mate.press("Our plan", table)).text


async def test_cross_outs_are_shared_within_a_team_alone(club, mod):
    evening = await Evening.in_round_one(club, mod, 4, [RIDDLE], team_size=2)
    (one, mate), (rival, __) = await evening.teams()
    notes = await one.press("Cross out", await evening.mine(one))
    await one.press(next(iter(notes.buttons)), notes)
    assert "Crossed off" in (await evening.mine(mate)).alt
    assert "Crossed off" not in (await evening.mine(rival)).alt + evening.board.alt


async def test_a_plan_sent_after_the_round_is_given_back(club, mod):
    evening = await Evening.in_round_one(club, mod, 2, [PAIR])
    writer = evening.people[0]
    form = await writer.open_form("Type", await evening.mine(writer))
    await evening.next()
    refusal = await writer.send(form, "seat 1: white")
    assert "has closed" in refusal.text
    assert "seat 1: white" in refusal.text


async def test_only_the_host_sees_the_controls_and_manage_events_can_take_over(
    club, alice, mod, bob
):
    evening = await Evening.open(club, alice, [mod, bob, club.person("Carol")])
    for label in ("Start", "Host"):
        assert "Only the host" in (await bob.press(label, evening.board)).text
    assert "you don't play" in (await alice.press("Join", evening.board)).text
    await evening.start()
    await evening.next()
    offer = await mod.press("Host", evening.board)
    assert "you would stop playing" in offer.text
    assert "**Ask:**" in (await mod.press("Take over", offer)).text
    assert "Only the host" in (await alice.press(evening.onward, evening.panel)).text
    assert "you don't play" in (await mod.press(RIGHT, evening.board)).text


@pytest.mark.parametrize(("steps", "shown"), [(0, "no result"), (2, "30 points")])
async def test_ending_early_counts_the_rounds_that_were_revealed(club, mod, steps, shown):
    evening = await Evening.in_round_one(club, mod, 2)
    await evening.people[0].press(RIGHT, evening.board)
    await evening.next(steps)
    await evening.control("End…")
    await mod.press("End now", evening.panel)
    await club.wait(2)
    assert shown in evening.board.text


async def test_a_host_can_save_a_programme_that_others_can_host_but_not_change(
    club, alice, bob, mod
):
    card = await save_programme(alice, "**Year 9**", [DOORS, "riddle.puzzle.birthday", PAIR])
    await alice.choose(card.menu("Remove a round"), [card.option("1. ")], card)
    assert re.findall(r"\d\. (\S)", card.text) == ["🧠", "📜"]
    overview = await bob.run("nights")
    seen = await bob.pick(overview.option("Year 9"), overview)
    assert [*seen.buttons] == ["Host it", "Rehearse", "Copy", "Back"]
    rename = await bob.open_form("Rename", await bob.press("Copy", seen))
    await bob.send(rename, "Year 10")
    assert "Several programmes" in (await bob.run("night", programme="year")).text
    assert r"\*\*Year 9\*\*" in (await bob.run("night", programme="year 9")).text
    await alice.press("Delete…", card)
    await alice.press("Delete", card)
    assert "No programme here" in (await bob.run("night", programme="year 9")).text
    assert "Year 10" in (await mod.press("Host it", await _card(mod, "Year 10"))).text


async def test_games_lists_a_teams_board_only_in_its_own_thread(club, alice, mod):
    evening = await Evening.in_round_one(club, alice, 6, [PAIR], team_size=2)
    assert len(evening.threads) == 3
    assert len((await mod.run("games")).options) == 1
    pupil = evening.people[0]
    listing = await pupil.at(evening.thread_of(pupil)).run("games")
    assert (len(listing.options), "Foxes" in listing.text) == (2, True)


async def test_a_damaged_programme_or_puzzle_holds_up_no_other(club, alice, errors):
    await publish(alice, text=classics()["wall"].rules)
    card = await save_programme(alice, "Friday", [PAIR])
    club.rows("UPDATE programmes SET rounds = 'plan.'")
    club.rows("UPDATE puzzles SET answer = '{'")
    assert "Join" in (await alice.run("night")).buttons
    assert "no rounds yet" in (await alice.run("night", programme="Friday")).text
    await alice.pick("plan", card)
    assert "plan.puzzle.wall" in card.options
    assert "cannot be read" in errors.take()


async def test_a_riddle_with_too_many_answers_is_not_offered_or_else_refused(club, alice):
    await publish(alice, text=classics()["product"].rules)
    card = await save_programme(alice, "Friday", [])
    await alice.pick("riddle", card)
    assert "riddle.puzzle.product" not in card.options
    assert "too many possible answers" in (await alice.pick(card.option("Quokka"), card)).text
    assert "no rounds yet" in (await alice.run("night", programme="Friday")).text


async def _card(person, title):
    overview = await person.run("nights")
    return await person.pick(overview.option(title), overview)


async def test_a_night_does_not_give_away_an_open_contests_puzzle(club, mod):
    await mod.run("strategy contest", puzzle="pair")
    assert "An open contest has the puzzle of round 2" in (await mod.run("night")).text


@on_both
async def test_privacy_exports_and_deletes_what_a_night_keeps(club, mod, alice, bob):
    evening = await Evening.in_round_one(club, mod, [alice, bob], [DOORS, PAIR])
    await alice.press(RIGHT, evening.board)
    await evening.next(2)
    await alice.type("white # mine alone", on=await evening.mine(alice))
    await mod.type("Only mine.", "Hint to all", evening.panel)
    assert "mine alone" in str(await exported(alice))
    assert "mine alone" not in str(await exported(bob))
    assert "Friday" in str(await exported(mod))
    for person in (alice, mod):
        await delete_data(person)
    kept = str([club.rows(f"SELECT * FROM {table}") for table in ("subjects", "programmes")])
    for trace in ("Alice", alice.id, "mine alone", mod.id, "Only mine", "Friday"):
        assert str(trace) not in kept
    await club.wait(8 * 60)
    await club.wait(61)
    rows, __ = await evening.files(bob)
    assert [(row["Name"], row["Total"]) for row in rows] == [("Someone", "105"), ("Bob", "105")]


async def test_a_teams_answer_earns_season_points_for_more_than_its_typist(club, mod, alice):
    evening = await Evening.in_round_one(club, mod, 6, [PAIR, RIDDLE], team_size=2)
    for typist, __ in await evening.teams():
        await typist.type(BEST_FOR_A_PAIR, on=await evening.mine(typist))
    await evening.next(2)
    await alice.press("Ask for a hint", await alice.press("Join", evening.board))
    await evening.next(2)
    assert club.tally("points") == {person.actor.name: 10 for person in evening.people}


async def test_a_round_that_all_finished_during_a_pause_closes_soon_after_it(club, mod):
    evening = await Evening.in_round_one(club, mod, 2, [PAIR])
    await evening.control("Pause")
    await evening.people[0].type(BEST_FOR_A_PAIR, on=await evening.mine(evening.people[0]))
    await evening.control("Resume")
    await club.wait(15)
    assert "The best plan" in evening.board.text
