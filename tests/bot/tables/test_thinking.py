"""Slow, pure work runs neither on the event loop nor inside a transaction."""

import asyncio
import threading
from contextlib import ExitStack
from unittest.mock import patch

import pytest

from puzzles.hats.catalogue import fresh
from puzzles.hats.games.team import Hats
from puzzles.penney.game import Penney, RankedPenney
from puzzles.questions import daily
from tests.bot.plays import announce_in, duel, hat_line, match

SLOW = [
    (Hats, "start"), (Hats, "bot_move"), (Hats, "outcomes"), (Penney, "bot_mix"),
    (RankedPenney, "scores"), (daily, "question"), (fresh, "obvious_score"),
]  # fmt: skip


@pytest.mark.usefixtures("_famous_boards")
async def test_deals_bots_results_questions_and_puzzles_leave_the_loop_and_the_lock(club, mod, bob):
    places = {}

    def watched(name, work):
        def run(*arguments):
            is_on_loop = threading.current_thread() is threading.main_thread()
            # This waits for the write lock, and so fails if the caller's transaction holds it.
            if not is_on_loop:
                club.rows("DELETE FROM presses WHERE id = 0")
            places.setdefault(name, set()).add(is_on_loop)
            return work(*arguments)

        return run

    with ExitStack() as patches:
        for owner, name in SLOW:
            patches.enter_context(patch.object(owner, name, watched(name, getattr(owner, name))))
        await hat_line(mod)
        await mod.press("Start", await mod.run("penney challenge", mode="sealed"))
        await club.wait(120)
        await match(mod, bob)
        question = await bob.press("Start", await bob.run("daily"))
        await bob.press(next(iter(question.buttons)), question)
        await mod.press_id("setting:weekly:kind:contest", await mod.run("settings"))
        await announce_in(mod, club.channel, "contest")
        await club.wait(3 * 24 * 3600)
    assert places == {name: {False} for _, name in SLOW}


async def test_a_move_that_lands_while_a_bot_thinks_is_kept(club, alice, bob, carol):
    board, _ = await hat_line(alice, bob, mode="together", seats=2)
    panel, other = await bob.press("Look"), await duel(carol, alice, pace="day")
    thinking, go_on, bot_move = threading.Event(), threading.Event(), Hats.bot_move

    def slow(*arguments):
        thinking.set()
        go_on.wait(20)
        return bot_move(*arguments)

    with patch.object(Hats, "bot_move", slow):
        async with club.all_at_once():
            await club.let_pass(120)
            await asyncio.to_thread(thinking.wait, 20)
            await bob.press("White", panel)
            await carol.pick("HHH", other)
            await club.let_pass(0, until=lambda: "picked **HHH**" in other.text)
            go_on.set()
    assert "**Bob** said ⚪ white" in board.text
    assert "**Bot** (for Alice) said" in board.text
