"""A night goes on without its threads, its host or its process, and under a crowd."""

import discord

from bot.delivery.permissions import INVITED_WITH, NEEDED
from tests.bot.nights import BEST_FOR_A_PAIR, Evening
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


async def test_when_the_host_vanishes_the_clock_finishes_the_night(club, mod):
    evening = await Evening.in_round_one(club, mod, 2, [DOORS, DOORS])
    await evening.people[0].press("55 to 80%", evening.board)
    await evening.control("Pause")
    for seconds in (30 * 60, 60, 60, 60, 60):
        await club.wait(seconds)
    assert "The winner" in evening.board.text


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
