import pytest


@pytest.mark.parametrize(
    ("command", "options"), [("island play", {}), ("hats play", {"mode": "logic"})]
)
async def test_a_seat_that_a_bot_took_over_gets_no_tick(club, alice, bob, command, options):
    board = await alice.run(command, **options)
    await bob.press("Join", board)
    await alice.press("Start", board)
    await club.wait(3600)
    text = club.boards[-1].text
    assert ("bots played on" in text, text.count("🤖"), "✅" in text) == (True, 2, False)
