"""A night goes on without its threads, its host or its process, and under a crowd."""

import discord
import pytest

from bot.delivery.permissions import INVITED_WITH, NEEDED
from tests.bot.nights import BEST_FOR_A_PAIR, Evening
from tests.bot.plays import call_by_the_plan, delete_data, exported
from tests.bot.rights import allow_only, member

DOORS, PAIR, LINE = "guess.question.doors", "plan.rung.pair", "play.mode.shout"


async def test_without_the_permission_it_runs_in_one_channel_and_says_what_is_missed(club):
    role = allow_only(club, NEEDED)
    host, *people = (member(club, name, role) for name in ("Host", "A", "B"))
    evening = await Evening.in_round_one(club, host, people, [PAIR, LINE])
    assert "**Create Private Threads**" in evening.board.text
    await people[0].type(BEST_FOR_A_PAIR, on=await evening.mine(people[0]))
    await evening.next(2)
    assert "Go to your table" in (await evening.mine(people[0])).text
    await evening.play_the_line(people)
    await evening.next(3)
    assert "200 points" in club.boards[-1].text
    assert not evening.threads


async def test_a_permission_that_is_lost_midway_moves_the_teams_to_the_channel(club):
    role = allow_only(club, INVITED_WITH)
    host, *people = (member(club, name, role) for name in ("Host", "A", "B"))
    evening = await Evening.in_round_one(club, host, people, [DOORS, LINE])
    assert len(evening.threads) == 1
    allow_only(club, NEEDED & ~discord.Permissions(send_messages_in_threads=True))
    await club.restart()
    await evening.next(2)
    assert "**Send Messages in Threads**" in evening.board.text
    await evening.play_the_line(people)
    await evening.next(2)
    assert "100 points" in club.boards[-1].text


async def test_a_deleted_thread_costs_its_team_neither_its_points_nor_its_table(club, mod):
    evening = await Evening.in_round_one(club, mod, 4, [PAIR, LINE], team_size=2)
    unlucky, others = await evening.teams()
    await unlucky[0].type(BEST_FOR_A_PAIR, on=await evening.mine(unlucky[0]))
    await evening.next(2)
    await club.env.bot.get_channel(evening.thread_of(unlucky[0]).id).delete()
    await club.wait(2)
    assert "has no thread" in evening.board.text
    assert BEST_FOR_A_PAIR.strip() not in str([message.text for message in club.public])
    await evening.play_the_line(unlucky)
    await evening.next(2)
    assert "200 points" in club.boards[-1].text
    assert "0 points" in evening.room_of(others[0]).text


@pytest.mark.parametrize("when", ["before", "during", "while down"])
async def test_a_locked_thread_is_as_a_deleted_one(club, mod, when):
    evening = await Evening.in_round_one(club, mod, 2, [DOORS, LINE])
    await evening.next(1 if when != "during" else 2)
    thread = evening.threads[0]
    if when == "while down":
        for method in ("POST", "PATCH"):
            path = f"/channels/{thread.id}/messages*"
            club.env.inject_error(method, path, status=403, code=160005, times=None)
    else:
        await club.env.bot.get_channel(thread.id).edit(locked=True)
    await (club.wait(2) if when == "during" else evening.next())
    await evening.control("Refresh")
    assert "no thread" in evening.panel.text
    await evening.play_the_line(evening.people)
    await evening.next(2)
    assert "100 points" in club.boards[-1].text


async def test_a_team_that_cannot_be_added_to_its_thread_plays_in_the_channel(club, mod):
    evening = await Evening.open(club, mod, 2, [LINE])
    for person in evening.people:
        path = f"/channels/*/thread-members/{person.id}"
        club.env.inject_error("PUT", path, status=403, code=50013, times=None)
    await evening.start()
    await evening.next()
    assert "has no thread" in evening.board.text
    await evening.play_the_line(evening.people)
    await evening.next(2)
    assert "100 points" in club.boards[-1].text


async def test_a_table_leaves_a_thread_that_is_given_up_during_its_round(club):
    role = allow_only(club, INVITED_WITH)
    host, *people = (member(club, name, role) for name in ("Host", "A", "B"))
    evening = await Evening.in_round_one(club, host, people, [LINE])
    allow_only(club, NEEDED & ~discord.Permissions(send_messages_in_threads=True))
    await club.restart()
    await evening.next()
    assert (await evening.table_of(people[0])).channel_id == club.channel.id


async def test_when_the_host_vanishes_the_clock_finishes_the_night(club, mod):
    evening = await Evening.in_round_one(club, mod, 2, [DOORS, DOORS])
    await evening.people[0].press("55 to 80%", evening.board)
    await evening.control("Pause")
    for seconds in (30 * 60, 60, 60, 60, 60):
        await club.wait(seconds)
    assert "With no other team" in evening.board.text


async def test_a_reveal_waits_for_the_host_but_not_for_ever(club, mod):
    evening = await Evening.in_round_one(club, mod, 2, [DOORS])
    await evening.next()
    await club.wait(9 * 60)
    assert "The answer is" in evening.board.text
    await club.wait(60)
    assert "Results" in evening.board.buttons


async def test_a_restart_at_every_step_loses_nothing_and_repeats_nothing(club, mod):
    evening = await Evening.open(club, mod, 4, [DOORS, PAIR], team_size=2)
    first = evening.people[0]

    async def plan():
        await first.type(BEST_FOR_A_PAIR, on=await evening.mine(first))

    guess = lambda: first.press("55 to 80%", evening.board)  # noqa: E731
    for step in (evening.start, evening.next, guess, evening.next, evening.next, plan):
        await club.restart(down_for=3600)
        await step()
    await club.restart()
    await evening.next(2)
    assert "130 points" in evening.board.text
    assert (len(evening.threads), len(club.boards)) == (2, 1)


async def test_a_crowds_presses_are_all_counted_and_merged_into_few_edits(club, mod):
    evening = await Evening.in_round_one(club, mod, 30, team_size=8)
    before = len(club.env.http_requests)
    for person in evening.people:
        await person.press("Over 80%", evening.board)
    await club.wait(2)
    edits = [each for each in club.env.http_requests[before:] if each.method == "PATCH"]
    assert "30 of 30" in evening.board.text
    assert len([each for each in edits if str(evening.board.id) in each.path]) <= 2


async def take_over(evening, person):
    evening.host, evening.panel = person, await person.press("Host", evening.board)
    await person.press("Take over", evening.panel)
    await evening.club.wait(2)


@pytest.mark.parametrize(("status", "code", "most"), [(403, 50013, 1), (503, 0, 4)])
async def test_a_board_that_discord_refuses_is_not_sent_again_every_two_seconds(
    club, mod, alice, status, code, most
):
    evening = await Evening.open(club, mod, 2)
    await club.wait(2)
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=status, code=code, times=None)
    before = len(club.env.http_requests)
    await alice.press("Join", evening.board)
    for _ in range(20):
        await club.wait(2)
    edits = [each for each in club.env.http_requests[before:] if each.method == "PATCH"]
    assert 1 <= len(edits) <= most


async def test_a_host_who_was_replaced_cannot_play_since_they_are_in_every_thread(club, alice, mod):
    evening = await Evening.in_round_one(club, alice, 4, [PAIR], team_size=2)
    await take_over(evening, mod)
    assert "You have hosted" in (await alice.press("Join", evening.board)).text
    assert (await evening.record()).member(alice.id) is None


async def test_a_host_who_was_replaced_in_the_lobby_can_play(club, alice, mod):
    evening = await Evening.open(club, alice, 2)
    await take_over(evening, mod)
    assert "You're in" in (await alice.press("Join", evening.board)).text


async def test_privacy_finds_a_host_who_took_over_and_was_replaced(club, alice, mod):
    evening = await Evening.in_round_one(club, alice, 2, [PAIR])
    await take_over(evening, mod)
    await take_over(evening, club.person("Third", may=["manage_events"]))
    assert [each["kind"] for each in (await exported(mod))["games"]] == ["night"]
    await delete_data(mod)
    assert str(mod.id) not in str(club.rows("SELECT * FROM subjects"))


async def test_a_player_who_takes_over_gives_up_their_seat_and_their_season_points(club, mod):
    helper = club.person("Helper", may=["manage_events"])
    people = [helper, *(club.person(name) for name in "ABCDE")]
    evening = await Evening.in_round_one(club, mod, people, [DOORS, LINE], team_size=2)
    for person in people:
        await person.press("55 to 80%", evening.board)
    await evening.next(2)
    await take_over(evening, helper)
    table = await evening.table_of(helper)
    assert table.seats[table.seat_of(helper.id)].taken_over
    await evening.next(3)
    rows, __ = await evening.files()
    assert [row["Name"] for row in rows if row["Season points"] == "0"] == ["Helper"]


async def test_time_that_the_host_adds_survives_a_changed_answer(club, mod):
    evening = await Evening.in_round_one(club, mod, 2, [DOORS])
    for person in evening.people:
        await person.press("Over 80%", evening.board)
    await evening.control("Add time")
    due_at = (await evening.record()).due_at
    await evening.people[0].press("55 to 80%", evening.board)
    assert (await evening.record()).due_at == due_at


async def test_after_a_pause_nobody_loses_their_seat_at_once(club, mod):
    evening = await Evening.in_round_one(club, mod, 2, [LINE])
    await evening.next()
    await evening.control("Pause")
    await club.wait(35)
    await evening.control("Resume")
    await club.wait(20)
    assert not (await evening.table_of(evening.people[0])).moves


async def test_a_team_that_missed_a_guess_is_not_cut_off_while_it_plays(club, mod):
    evening = await Evening.in_round_one(club, mod, 4, [DOORS, LINE], team_size=2)
    quick, slow = await evening.teams()
    for person in quick:
        await person.press("Over 80%", evening.board)
    await club.wait(60)
    await evening.next(2)
    for team in (slow, quick):
        seated = {person.id: person.at(evening.thread_of(person)) for person in team}
        for _ in range(8 if team is quick else 2):
            await call_by_the_plan(seated[(await evening.table_of(team[0])).awaited[0].id])
    await club.wait(20)
    assert (await evening.table_of(slow[0])).is_open


async def test_someone_who_deletes_their_data_is_no_longer_waited_for(club, mod):
    evening = await Evening.in_round_one(club, mod, 3, [DOORS])
    *staying, gone = evening.people
    for person in staying:
        await person.press("Over 80%", evening.board)
    await delete_data(gone)
    await club.wait(2)
    assert "2 of 2" in evening.board.text
    await club.wait(15)
    assert "The answer is" in evening.board.text


@pytest.mark.parametrize(("more", "points"), [(0, 75), (1, 100)])
async def test_a_deleted_thread_keeps_the_deals_that_its_team_had_finished(club, mod, more, points):
    evening = await Evening.in_round_one(club, mod, 2, [LINE])
    await evening.play_the_line(evening.people, deals=3)
    await club.env.bot.get_channel(evening.threads[0].id).delete()
    await club.wait(2)
    await evening.play_the_line(evening.people, deals=more)
    assert (await evening.table_of(evening.people[0])).is_open is not bool(more)
    await evening.next(3)
    assert f"{points} points" in club.boards[-1].text


async def test_losing_the_server_midway_closes_everything(club, mod):
    await Evening.in_round_one(club, mod, 6, [LINE], team_size=2)
    with club.env.time_context():
        await club.env.bot.registry.repositories.lose_channel(club.channel.guild.id, None)
    await club.wait(61)
    assert not club.rows("SELECT kind FROM subjects WHERE is_open = 1")
    assert not club.rows("SELECT kind FROM deadlines WHERE kind IN ('night', 'room', 'table')")


async def test_a_table_waits_for_nobody_silent_but_keeps_a_seat_for_one_who_is_back(club, mod):
    evening = await Evening.in_round_one(club, mod, 4, [DOORS, LINE], as_one_team=True)
    *keen, back, gone = [person.at(evening.thread_of(person)) for person in evening.people]
    for person in evening.people[:2]:
        await person.press("Over 80%", evening.board)
    await club.wait(60)
    await evening.next()
    huddle = next(message for message in back.sees if "Ready" in message.buttons)
    assert f"**{back.actor.name}** and **{gone.actor.name}**, press" in huddle.text
    for person in (back, *keen):
        await person.press("Ready")
    table = await evening.table_of(back)
    assert [seat.player.id for seat in table.seats if seat.is_bot] == [gone.id]

    by_id = {person.id: person for person in (back, *keen)}
    for _ in range(4 * 3):
        await call_by_the_plan(by_id[(await evening.table_of(back)).awaited[0].id])
    assert (await evening.record()).teams[0].work[1].played.points == 100
