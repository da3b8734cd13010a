"""Rung 28 was unsettled in version 0.2.0, so servers have records on it."""

from dataclasses import replace
from unittest.mock import patch

from puzzles.hats.catalogue import ladder


async def test_it_is_settled_and_keeps_its_records_and_progress(club, alice, bob):
    rung = ladder.rungs()["ring-5x3"]
    unsettled = replace(rung, problem=replace(rung.problem, bound=1))
    with patch("bot.features.strategy.commands.slash.find_rung", return_value=unsettled):
        await alice.run("strategy try", puzzle="28")
        assert "Best known" in alice.sees[-1].buttons
        assert "earned this rung" in (await alice.type(rung.problem.plan)).text
    await club.restart()
    shown = await bob.run("strategy try", puzzle="28")
    assert "Solution" in shown.buttons
    assert "Best known" not in shown.text
    assert "Server record: **Alice** · 99.177%" in shown.text
    assert "1 of 31 rungs earned" in (await alice.run("strategy ladder")).text
