"""The game of docs/adding-a-game.md, in a bot that differs only by listing it."""

from bot.tables import game_record
from tests.club import Club
from tests.variants import GROUPS


async def test_a_whole_game_with_a_restart_a_rematch_and_a_replay(store, workers, errors):
    async with Club.open(store, workers, GROUPS) as club:
        alice = club.person("Alice")
        assert "Monty Hall" in (await alice.press("Play solo", await alice.run("help"))).buttons
        board = await alice.run("monty play")
        await alice.press("Door 1")
        assert (board.alt.count("goat"), board.alt.count("car")) == (1, 0)
        await club.restart(down_for=600)
        other = next(label for label in board.buttons if label != "Door 1")
        await alice.press(other)
        assert ("wins the car" in board.text) == (f"{other}: car" in board.alt)
        assert "switching wins" in board.text

        rematch = await alice.press("Rematch")
        await club.wait(120)
        assert "**Bot** (for Alice) wins" in rematch.text
        await alice.pick((await alice.run("replay")).options[0])
        [record] = (await alice.press("Record")).pictures
        assert (
            len(game_record.verify(record.decode(), club.env.bot.registry.tables.games).steps) == 2
        )
