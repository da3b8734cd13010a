import json
import re

import pytest

from bot.features.table.screens import replay
from bot.tables import game_record, lobby, play
from bot.tables.player import Player
from bot.tables.table import Seat, Table, Timing
from puzzles import PuzzleError
from tests.bot.plays import beat, duel, hat_line, match, small_print
from tests.bot.screens.test_screens import SCREENS, assert_within_limits
from tests.command_line import oddhat
from tests.messages import MENU
from tests.seeds import numbered
from tests.variants import VARIANTS

GAMES = {name: screen.game for name, screen in SCREENS.items()}


async def finished_duel(first, second):
    board = await duel(first, second)
    await first.pick("HHH", board)
    await second.pick("THH", board)
    return board


async def test_stepping_through_a_game_and_checking_its_record(alice, bob, carol, tmp_path):
    assert "No game has finished" in (await carol.run("replay")).text
    board = await finished_duel(alice, bob)
    shown = await carol.pick((await carol.run("replay")).options[0])
    assert (shown.private, list(shown.buttons)) == (True, ["Next", "Last", "Record"])
    assert "Waiting for **Alice**" in shown.text
    await carol.press("Next")
    assert "Move 1 of 2: **Alice** · HHH" in shown.text
    races = re.findall(r"Race (\d): ([HT]+)", board.alt)
    for number, tosses in races:
        await carol.press("Next")
        assert f"Race {number} of 5: {tosses}" in shown.text
        assert (shown.alt.count("Race"), "🏆" in shown.text) == (int(number), False)
    await carol.press("Next")
    assert (shown.alt, "||" in shown.text, "Next" in shown.buttons) == (board.alt, False, False)
    assert shown.pictures[0].startswith(b"\x89PNG")

    [record] = (await carol.press("Record")).pictures
    (tmp_path / "game.json").write_bytes(record)
    code, output = await oddhat("verify", "game.json", folder=tmp_path)
    assert (code, small_print(board, "Seal") in output) == (0, True)


async def test_only_finished_games_from_here_can_be_replayed(club, alice, bob):
    running, _ = await hat_line(alice)
    far = await club.add_server("Elsewhere")
    elsewhere = await finished_duel(club.person("Erin", far), club.person("Finn", far))
    dave, gail = club.in_dms("Dave"), club.in_dms("Gail")
    private = await dave.run("dice duel")
    await dave.pick("A")
    assert len((await dave.run("replay")).options) == 1
    for person, board in [(bob, running), (bob, elsewhere), (gail, private)]:
        assert "No game has finished" in (await person.run("replay")).text
        table_id = re.search(r"\d+", board.buttons["Rules"])[0]
        refusal = "isn't a finished game" if board is running else "can't find that game"
        assert refusal in (await person.run("replay", game=table_id)).text


async def test_games_are_found_by_a_players_name(club, alice, bob, carol):
    await finished_duel(alice, bob)
    await club.wait(1)
    await finished_duel(carol, bob)

    async def found(typed):
        choices = await bob.actor.autocomplete(club.channel, "replay", "game", typed)
        return [choice["name"].split(" · ")[1] for choice in choices]

    assert await found("") == ["Carol and Bob", "Alice and Bob"]
    assert await found(" ALI") == ["Alice and Bob"]
    assert await found("%") == []
    assert await found("@Carol") == await found(f"<@{carol.id}>") == ["Carol and Bob"]


async def test_games_are_found_by_their_name_and_told_apart(club, alice, bob):
    await beat(alice, bob)
    await club.wait(3600)
    await beat(bob, alice)

    for typed in ("penney", "Penney’s game", "coins", "@Bob"):
        [menu] = (await alice.run("replay", game=typed)).of_type(MENU)
        rows = [option["label"].split(" · ")[2:4] for option in menu["options"]]
        assert rows == [["Bob won", "1 Jan 01:00"], ["Alice won", "1 Jan 00:00"]]
    assert (await alice.run("replay", game="dice")).options == []


def abandoned(variant):
    """A game whose one player makes a move and then runs out of time."""
    game, settings = VARIANTS[variant]
    player = Player(1, "Alice")
    table = Table(1, 1, 1, game, settings, Timing(), numbered(1), 1, (Seat(player),), 0)
    table = play.advance(lobby.begin(table, 0))
    move = game.moves(game.view(table.state, table.seat_of(1)))[0]
    table = play.advance(play.make_move(table, player, 0, round_seen=table.turn.round, move=move))
    return play.advance(play.time_out(table, 0)) if table.turn else table


@pytest.mark.parametrize("variant", VARIANTS)
async def test_every_games_record_verifies_and_its_replay_fits(variant):
    table = abandoned(variant)
    assert len(game_record.verify(game_record.export(table), GAMES).steps) == len(table.moves)
    assert_within_limits(replay.step(SCREENS[table.game.name], table, len(table.moves) // 2))


@pytest.mark.usefixtures("_famous_boards")
async def test_a_ranked_replay_runs_each_legs_races_after_its_picks(alice, bob):
    await match(alice, bob)
    shown = await bob.pick((await bob.run("replay")).options[0])
    steps = []
    while "Next" in shown.buttons:
        await bob.press("Next", shown)
        steps.append(re.search(r"(Move|Race) \d of", shown.text)[1])
    assert steps == (["Move"] * 3 + ["Race"] * 5 + ["Move"]) * 2


@pytest.mark.parametrize(
    ("variant", "path", "value", "fault"),
    [
        ("penney", ["seed"], numbered(2), "does not match the seal"),
        ("penney", ["steps", 1, "changes", "races", 0], "TTTTHH", "Step 2 differs.*`races`"),
        (
            "penney",
            ["steps", 1, "move"],
            "TTT",
            "Step 2 differs: the seed gives the bot the move THH",
        ),
        ("penney", ["steps", 0, "move"], "HHT", "Step 1 differs.*`picks`"),
        ("penney", ["steps", 0, "seat"], 7, "Step 1 differs"),
        ("penney", ["steps"], [], "Step 1 is missing"),
        ("penney", ["settings", "races"], 99, "not a record.*1 to 9"),
        ("penney", ["format"], 2, "newer Oddhat"),
        ("penney", ["players"], [], "number of seats"),
        ("hats", ["start", "hats", 0], 5, "The start differs.*`hats`"),
        ("hats", ["lobby_places"], [0, 1, 2, 3, 4], "The seats are not"),
        ("island", ["start", "eyes", 0], 3, "The start differs.*`eyes`"),
        ("dice, ranked", ["steps", 0], "nonsense", "not a record from /replay at `steps.0`"),
    ],
)
def test_an_altered_record_names_the_step(variant, path, value, fault):
    record = part = json.loads(game_record.export(abandoned(variant)))
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    with pytest.raises(PuzzleError, match=fault):
        game_record.verify(json.dumps(record), GAMES)


def test_a_file_that_is_not_json_is_refused():
    with pytest.raises(PuzzleError, match="not a record"):
        game_record.verify("Dear diary", GAMES)


async def test_a_name_with_no_games_is_not_told_that_nobody_has_any(alice, bob):
    await beat(alice, bob)
    assert "no finished game here for `Zelda`" in (await alice.run("replay", game="Zelda")).text


async def test_a_name_is_found_without_its_accents(club, alice):
    jose = club.person("José")
    await beat(alice, jose)
    assert len((await alice.run("replay", game="jose")).options) == 1
    club.rows("UPDATE players SET folded = 'josé' WHERE name = 'José'")
    assert len((await alice.run("replay", game="JOSÉ")).options) == 1
    await jose.run("dice duel")
    assert len((await alice.run("replay", game="jose")).options) == 1
