"""What goes wrong in real game bots, for every kind of game, a contest and a tournament."""

import asyncio
import re
import threading
from dataclasses import replace
from unittest.mock import patch

import discord
import pytest

from bot.delivery.permissions import NEEDED
from tests.bot.plays import duel
from tests.bot.rights import allow_only, member
from tests.bot.subjects import KINDS, TABLES, open_subject
from tests.stores import on_both

pytestmark = on_both
every_kind = pytest.mark.parametrize("kind", KINDS)
every_table = pytest.mark.parametrize("kind", TABLES)


@pytest.fixture
async def subject(club, kind, alice, bob):
    return await open_subject(club, kind, alice, bob)


def boards(club):
    return [message for message in club.public if message.components]


@every_kind
async def test_a_double_click_counts_once_and_an_old_button_is_dead(club, kind, subject, carol):
    presses = []
    while subject.is_open and (kind in TABLES or not presses):
        presses.append(await subject.next_move())
        again = await subject.next_move()
        async with club.all_at_once():
            await presses[-1]()
            await again()
    if kind in TABLES:
        assert subject.record.count('"by_bot":false') == len(presses)
        assert max([0, *(n for (n,) in club.rows("SELECT matches FROM ratings"))]) == (
            "ranked" in kind
        )
        assert max([0, *(n for (n,) in club.rows("SELECT tries FROM tallies"))]) <= 1
    else:
        assert subject.record.count("Hosts" if kind == "contest" else "Bob") == 1
        old_buttons = [*subject.board.buttons.values()]
        await subject.run_out()
        presses = [lambda: carol.press_id(old_buttons[kind == "contest"], subject.board)]
    before = club.stored
    for press in presses:
        assert (await press()).private
    assert club.stored == before


@every_table
async def test_a_bystander_cannot_move(club, subject, carol):
    move, before = await subject.next_move(), club.stored
    assert "don't have a seat" in (await carol.press_id(move.args[0], subject.board)).text
    assert club.stored == before


@every_kind
async def test_a_restart_keeps_the_game_its_buttons_and_its_clock(club, subject):
    await subject.move()
    move, before, left = await subject.next_move(), subject.record, subject.board.deadline
    await club.wait(10)
    await club.restart(down_for=7200)
    assert (subject.record, subject.board.deadline) == (before, left - 10)
    await move()
    assert subject.record != before


@every_kind
async def test_a_deleted_board_is_posted_again_once(club, subject):
    club.env.backend.delete_message(club.channel.id, subject.board.id)
    await club.restart(down_for=600)
    await subject.move()
    assert [board.id for board in boards(club)] == [subject.board.id]


@every_kind
@pytest.mark.parametrize("loss", ["channel", "server"])
async def test_a_lost_channel_closes_it_unrated_and_other_clocks_run_on(club, subject, loss):
    far = await club.add_server("Elsewhere")
    other = await duel(club.person("Dave", far), club.person("Erin", far))
    await subject.move()
    if loss == "channel":
        club.env.backend.delete_channel(club.channel.id)
    else:
        await club.tell_bot("guild_remove", club.channel.guild)
    await club.wait(120)
    assert not subject.is_open
    assert club.rows("SELECT 1 FROM ratings UNION SELECT 1 FROM on_the_clock") == []
    assert club.rows("SELECT 1 FROM boards WHERE shown < wanted") == []
    assert "(for Dave)" in other.text


@every_kind
async def test_lost_permissions_leave_text_and_cause_no_storm(club, kind):
    role = allow_only(club, NEEDED)
    subject = await open_subject(club, kind, member(club, "Alice", role), member(club, "Bob", role))
    allow_only(club, NEEDED & ~discord.Permissions(attach_files=True))
    await club.restart()
    await subject.move()
    assert (subject.board.pictures, "👉" in subject.board.text) == ([], True)

    allow_only(club, discord.Permissions(view_channel=True))
    before, seen = subject.record, {m.id for p in (subject.host, subject.guest) for m in p.sees}
    await subject.move()
    told = [m.text for p in (subject.host, subject.guest) for m in p.sees if m.id not in seen]
    assert subject.record != before
    assert any("**Send Messages**" in text for text in told)
    await club.wait(5)
    requests = len(club.env.http_requests)
    await club.wait(35)
    assert len(club.env.http_requests) == requests


@every_kind
async def test_it_ends_when_everyone_walks_away(club, subject):
    await subject.move()
    await subject.run_out()
    assert not subject.is_open
    assert not re.search("<t:", subject.board.text)
    assert club.pings == []


@every_kind
async def test_a_moderator_can_end_it(club, subject, mod):
    await mod.pick(f"{subject.id}:choose", await mod.run("games"))
    await mod.press("End it")
    assert "ended early" in subject.board.text
    assert club.rows("SELECT 1 FROM deadlines UNION SELECT 1 FROM tallies") == []


@every_table
async def test_a_move_just_in_time_leaves_the_next_turn_whole(club, subject):
    turn = int(re.search(r":(?:move|peek):(\d+)", (move := await subject.next_move()).args[0])[1])
    await club.wait(119)
    while subject.is_open and f":{turn}:" in move.args[0]:
        await move()
        move = subject.is_open and await subject.next_move()
    before = subject.record
    await club.wait(44)
    assert subject.record == before
    assert 'taken_over":true' not in before


@every_kind
async def test_its_board_outlasts_every_token_and_a_departed_member(club, subject, alice):
    first_board = subject.board
    await subject.move()
    await club.restart(down_for=40 * 60)
    club.channel.guild.remove_member(subject.guest.actor)
    await subject.run_out()
    assert subject.board.id == first_board.id
    assert not re.search("<t:", subject.board.text)
    assert "Ladder" in (await alice.run("profile")).text


@every_kind
async def test_slow_drawing_is_acknowledged_and_other_games_go_on(club, subject, carol):
    move, drawn = await subject.next_move(), threading.Event()
    publisher, content_of = club.env.bot._publisher, club.env.bot.registry.content_of

    def slow(of):
        found = content_of(of)
        stuck = lambda: drawn.wait(20) and found.draw()  # noqa: E731
        return replace(found, draw=stuck) if of.id == subject.id else found

    before = subject.board.text
    with patch.object(publisher, "_content_of", slow):
        async with club.all_at_once():
            await move()
            await carol.run("hats play")
            await club.let_pass(2, until=lambda: len(boards(club)) == 2)
            assert (club.unanswered, subject.board.text) == ([], before)
            drawn.set()
    assert club.rows("SELECT 1 FROM boards WHERE shown < wanted") == []


@every_kind
async def test_names_stay_text_from_start_to_end(club, kind):
    names = ["```@everyone ||x||", "[a](https://b.c) שלום 🎩_"]
    people = [club.person(f"p{n}", global_name=name) for n, name in enumerate(names)]
    subject = await open_subject(club, kind, *people)
    await subject.move()
    texts = [subject.board.text, (await people[0].run("games")).text]
    await subject.run_out()
    texts += [subject.board.text, (await people[0].run("profile", player=people[1])).text]
    assert not re.search(r"(?<!\\)@everyone|\|\|x|\[a\]\(|\ufdd0|(?<!\u2068)\\\[a", "".join(texts))
    assert not any(message.stored.mention_everyone for message in club.public)


async def test_fifty_games_end_while_another_connection_holds_the_write_lock(club):
    pairs = [(club.person(f"A{n}"), club.person(f"B{n}")) for n in range(50)]
    last_moves = []
    for first, second in pairs:
        board = await duel(first, second, races=1)
        await first.pick("HHH", board)
        last_moves.append((second, board))
    async with club.all_at_once():
        with club.store.locked():
            for person, board in last_moves:
                await person.pick("THH", board)
            await asyncio.sleep(0.3)
            assert "finished" not in club.phases
    assert club.phases == ["finished"] * 50
    assert (len(club.tally("wins")), sum(club.tally("wins").values())) == (100, 50)
    assert all("Rematch" in board.buttons for _, board in last_moves)
