"""What goes wrong in real game bots, for every kind of game, a contest and a tournament."""

import re
import threading
from dataclasses import replace
from unittest.mock import patch

import discord
import pytest

from bot.delivery.permissions import NEEDED
from tests.bot.activities import KINDS, TABLES, Contest, open_activity
from tests.bot.plays import beat, duel
from tests.bot.rights import allow_only, member
from tests.process.fake_discord import until
from tests.stores import on_both

pytestmark = on_both
every_kind = pytest.mark.parametrize("kind", KINDS)
every_table = pytest.mark.parametrize("kind", TABLES)


@pytest.fixture
async def activity(club, kind, alice, bob):
    return await open_activity(club, kind, alice, bob)


def boards(club):
    return [message for message in club.public if message.components]


@every_kind
async def test_a_double_click_counts_once_and_an_old_button_is_dead(club, kind, activity, carol):
    presses = []
    while activity.is_open and (kind in TABLES or not presses):
        presses.append(await activity.next_move())
        again = await activity.next_move()
        async with club.all_at_once():
            await presses[-1]()
            await again()
    if kind in TABLES:
        assert activity.record.count('"by_bot":false') == len(presses)
        assert max([0, *(n for (n,) in club.rows("SELECT matches FROM ratings"))]) == (
            "ranked" in kind
        )
        assert max([0, *(n for (n,) in club.rows("SELECT tries FROM tallies"))]) <= 1
    else:
        assert activity.record.count("Hosts" if kind == "contest" else "Bob") == 1
        old_buttons = [*activity.board.buttons.values()]
        await activity.run_out()
        presses = [lambda: carol.press_id(old_buttons[kind == "contest"], activity.board)]
    before = club.stored
    for press in presses:
        assert (await press()).private
    assert club.stored == before


@every_table
async def test_a_bystander_cannot_move(club, activity, carol):
    move, before = await activity.next_move(), club.stored
    assert "don't have a seat" in (await carol.press_id(move.args[0], activity.board)).text
    assert club.stored == before


@every_kind
async def test_a_restart_keeps_the_game_its_buttons_and_its_clock(club, activity):
    await activity.move()
    move, before, left = await activity.next_move(), activity.record, activity.board.deadline
    await club.wait(10)
    await club.restart(down_for=7200)
    assert (activity.record, activity.board.deadline) == (before, left - 10)
    await move()
    assert activity.record != before


@every_kind
async def test_a_deleted_board_is_posted_again_once(club, activity):
    club.env.backend.delete_message(club.channel.id, activity.board.id)
    await club.restart(down_for=600)
    await activity.move()
    assert [board.id for board in boards(club)] == [activity.board.id]


@every_kind
@pytest.mark.parametrize("loss", ["channel", "server"])
async def test_a_lost_channel_closes_it_unrated_and_other_clocks_run_on(club, activity, loss):
    far = await club.add_server("Elsewhere")
    other = await duel(club.person("Dave", far), club.person("Erin", far))
    await activity.move()
    if loss == "channel":
        club.env.backend.delete_channel(club.channel.id)
    else:
        await club.tell_bot("guild_remove", club.channel.guild)
    await club.wait(120)
    assert not activity.is_open
    assert club.rows("SELECT 1 FROM ratings UNION SELECT 1 FROM on_the_clock") == []
    assert club.rows("SELECT 1 FROM boards WHERE shown < wanted") == []
    assert "(for Dave)" in other.text


@every_kind
async def test_lost_permissions_leave_text_and_cause_no_storm(club, kind):
    role = allow_only(club, NEEDED)
    activity = await open_activity(
        club, kind, member(club, "Alice", role), member(club, "Bob", role)
    )
    allow_only(club, NEEDED & ~discord.Permissions(attach_files=True))
    await club.restart()
    await activity.move()
    assert (activity.board.pictures, "👉" in activity.board.text) == ([], True)

    allow_only(club, discord.Permissions(view_channel=True))
    before, seen = activity.record, {m.id for p in (activity.host, activity.guest) for m in p.sees}
    await activity.move()
    told = [m.text for p in (activity.host, activity.guest) for m in p.sees if m.id not in seen]
    assert activity.record != before
    assert any("**Send Messages**" in text for text in told)
    await club.wait(5)
    requests = len(club.env.http_requests)
    await club.wait(35)
    assert len(club.env.http_requests) == requests


@every_kind
async def test_it_ends_when_everyone_walks_away(club, activity):
    await activity.move()
    await activity.run_out()
    assert not activity.is_open
    assert not re.search("<t:", activity.board.text)
    news = ["🏁 The contest has closed"] if isinstance(activity, Contest) else []
    assert [ping.content.partition(".")[0] for ping in club.pings] == news


@every_kind
async def test_a_moderator_can_end_it(club, activity, mod):
    await mod.pick(f"{activity.id}:choose", await mod.run("games"))
    panel = await mod.press("End it")
    if "for good" in panel.text:
        await mod.press("Yes, end it")
    assert "ended early" in activity.board.text
    assert club.rows("SELECT 1 FROM deadlines UNION SELECT 1 FROM tallies") == []


@every_table
async def test_a_move_just_in_time_leaves_the_next_turn_whole(club, activity):
    turn = int(re.search(r":(?:move|peek):(\d+)", (move := await activity.next_move()).args[0])[1])
    await club.wait(119)
    while activity.is_open and f":{turn}:" in move.args[0]:
        await move()
        move = activity.is_open and await activity.next_move()
    before = activity.record
    await club.wait(44)
    assert activity.record == before
    assert 'taken_over":true' not in before


@every_kind
async def test_its_board_outlasts_every_token_and_a_departed_member(club, activity, alice):
    first_board = activity.board
    await activity.move()
    await club.restart(down_for=40 * 60)
    club.channel.guild.remove_member(activity.guest.actor)
    await activity.run_out()
    assert activity.board.id == first_board.id
    assert not re.search("<t:", activity.board.text)
    assert "Ladder" in (await alice.run("profile")).text


@every_kind
async def test_slow_drawing_is_acknowledged_and_other_games_go_on(club, activity, carol):
    move, drawn = await activity.next_move(), threading.Event()
    publisher, content_of = club.env.bot._publisher, club.env.bot.registry.content_of

    def slow(of):
        found = content_of(of)
        stuck = lambda: drawn.wait(20) and found.draw()  # noqa: E731
        return replace(found, draw=stuck) if of.id == activity.id else found

    before = activity.board.text
    with patch.object(publisher, "_content_of", slow):
        async with club.all_at_once():
            await move()
            await carol.run("hats play")
            await club.let_pass(
                2, until=lambda: len(boards(club)) == 2, then=lambda: not club.unanswered
            )
            assert (club.unanswered, activity.board.text) == ([], before)
            drawn.set()
    assert club.rows("SELECT 1 FROM boards WHERE shown < wanted") == []


@every_kind
async def test_names_stay_text_from_start_to_end(club, kind):
    names = ["```@everyone ||x||", "[a](https://b.c) שלום 🎩_"]
    people = [club.person(f"p{n}", global_name=name) for n, name in enumerate(names)]
    activity = await open_activity(club, kind, *people)
    await activity.move()
    texts = [activity.board.text, (await people[0].run("games")).text]
    await activity.run_out()
    texts += [activity.board.text, (await people[0].run("profile", player=people[1])).text]
    assert not re.search(r"(?<!\\)@everyone|\|\|x|\[a\]\(|\ufdd0|(?<!\u2068)\\\[a", "".join(texts))
    assert not any(message.stored.mention_everyone for message in club.public)


async def test_fifty_games_end_while_another_connection_holds_the_write_lock(club):
    pairs = [(club.person(f"A{n}"), club.person(f"B{n}")) for n in range(50)]
    last_moves, database = [], club.env.bot.database
    for first, second in pairs:
        board = await duel(first, second, races=1)
        await first.pick("HHH", board)
        last_moves.append((second, board))
    async with club.all_at_once():
        with club.store.locked(), patch.object(database, "write", wraps=database.write) as write:
            for person, board in last_moves:
                await person.pick("THH", board)
            await until(lambda: write.call_count >= 50)
            assert "finished" not in club.phases
    assert club.phases == ["finished"] * 50
    assert (len(club.tally("wins")), sum(club.tally("wins").values())) == (100, 50)
    assert all("Rematch" in board.buttons for _, board in last_moves)


async def test_a_damaged_record_is_set_aside_and_the_rest_work(club, errors, alice, bob):
    await beat(alice, bob)
    await duel(alice, bob, "dice duel")
    club.rows("UPDATE subjects SET record = '{'")
    await beat(bob, alice)
    assert len((await alice.run("replay")).options) == 1
    assert "Alice" in (await alice.run("profile")).text
    await club.wait(600)
    assert club.rows("SELECT * FROM subjects WHERE is_open = 1") == []
    assert "cannot be read" in errors.take()
