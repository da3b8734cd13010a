"""In a server, edits and pings go by interactions' tokens while those last."""

import pytest

from tests.bot.plays import call_by_the_plan, duel, hat_line

BY_TOKEN = "PATCH", "/webhooks/*/*/messages/*"


def limited(club):
    """The requests that count toward Discord's limit for the whole bot."""
    return [each.method for each in club.env.http_requests if each.path.startswith("/channels")]


async def test_a_live_game_with_pings_makes_no_limited_request(club, alice, bob):
    board, line = await hat_line(alice, bob)
    for person in line:
        await club.wait(6)
        assert len(club.pings) <= 1
        await call_by_the_plan(person)
    assert "Rematch" in board.buttons
    assert not club.pings
    assert any(each.method == "DELETE" for each in club.env.http_requests)
    assert limited(club) == []


async def test_after_fifteen_minutes_the_bots_own_token_takes_over(club, alice, bob):
    board, (back, _) = await hat_line(alice, bob, pace="day")
    await club.wait(15 * 60)
    await call_by_the_plan(back)
    assert f"**{back.actor.name}** said" in board.text
    assert "PATCH" in limited(club)


@pytest.mark.parametrize(("status", "code"), [(401, 50027), (404, 10015), (403, 50013)])
async def test_a_refused_token_is_not_tried_again(club, alice, bob, status, code):
    board, line = await hat_line(alice, bob)
    club.env.inject_error(*BY_TOKEN, status=status, code=code, times=None)
    before = len(club.env.http_requests)
    for person in line:
        await call_by_the_plan(person)
    assert "Rematch" in board.buttons
    edits = [each.path for each in club.env.http_requests[before:] if each.method == "PATCH"]
    assert [path.split("/")[1] for path in edits] == ["webhooks", "channels", "channels"]


async def test_a_passing_failure_is_tried_again(club, alice):
    board, _ = await hat_line(alice)
    club.env.inject_error(*BY_TOKEN, status=429, code=20028)
    await call_by_the_plan(alice)
    assert "Look" in board.buttons
    await club.wait(2)
    assert "The team wins" in board.text


async def test_a_deleted_board_is_posted_again(club, alice, bob):
    board = await duel(alice, bob)
    club.env.backend.delete_message(club.channel.id, board.id)
    await club.wait(120)
    [again] = club.boards
    assert "(for Alice)" in again.text


async def test_no_token_is_stored(club, alice, bob):
    await hat_line(alice, bob)
    stored = str(club.store.everything)
    assert [token for token in club.env.backend.interaction_tokens if token in stored] == []
    assert club.env.backend.interaction_tokens
