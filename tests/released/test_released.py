import json
import re
import shutil

import pytest

from bot.tables import game_record
from bot.tables.table import Phase
from tests import reference_page
from tests.bot.activities import TABLES, Table
from tests.released import FOLDER, RELEASES, buttons
from tests.released.database import members, restart_on
from tests.stores import FileStore, on_both

every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def listed(file):
    return json.loads(file.read_text("utf-8"))


def private_rows(club):
    """What a press may change without its effect being called a change."""
    names = "drafts riddles daily_riddles daily_riddle_tries programmes puzzles solutions tours"
    return [club.rows(f"SELECT * FROM {name}") for name in names.split()]


def test_there_is_a_release():
    assert RELEASES


@on_both
@pytest.mark.parametrize(
    "file", sorted(FOLDER.rglob("*.sqlite")), ids=lambda file: file.parent.name
)
async def test_a_released_database_opens_whole_and_plays_on(club, tmp_path, file):
    alice, bob, carol, _ = members(club)
    await restart_on(club, file, tmp_path, down_for=3600)
    was_open = dict(club.rows("SELECT id, is_open FROM subjects"))
    before, after = (
        FileStore(shutil.copy(file, tmp_path / "before.db")).everything,
        club.store.everything,
    )
    # An edit's draft has moved to a place of its own.
    for tables in (before, after):
        tables["drafts"] = [(*row[:2], row[3]) for row in tables["drafts"]]
    # A programme has gained a column for its questions.
    columns = min(map(len, before.get("programmes", [])), default=0)
    after["programmes"] = [row[:columns] for row in after["programmes"]]
    # The plans for posed puzzles have moved to the record boards.
    moved = {(*row[:3], *row[4:]) for row in before.pop("puzzle_plans", [])}
    assert moved <= {(*row[:2], row[3], row[6], row[9], row[8]) for row in after["entries"]}
    for name in before.keys() - {"boards", "deadlines", "presses", "servers"}:
        assert {*before[name]} <= {*after[name]}, name

    registry = club.env.bot.registry
    tables = [
        await registry.tables.load(registry.unit_of_work.reader, id_)
        for (id_,) in club.rows("SELECT id FROM subjects WHERE kind = 'table'")
    ]
    finished = [table for table in tables if table.phase is Phase.FINISHED]
    playing = [table for table in tables if table.phase is Phase.PLAYING]
    assert min(len(finished), len({table.game.name for table in playing})) >= len(TABLES)
    for table in finished:
        game_record.verify(game_record.export(table), registry.tables.games)
    profile = (await alice.run("profile")).text
    # The month is a title's.
    for part in ("Coin rating", "Dice rating", ", January 2026", "1 of 31"):
        assert part in profile
    assert "Europe/Paris" in (await alice.run("settings")).text
    assert "Question 1" in (await bob.run("daily")).text

    for table in playing:
        activity = Table(
            club, table.id, carol if table.seat_of(carol.id) is not None else alice, bob
        )
        while activity.is_open:
            await activity.move()
        assert "Rematch" in activity.board.buttons
    await club.wait(24 * 3600)
    assert club.rows("SELECT id FROM subjects WHERE is_open = 1") == []
    for activity_id in was_open:
        assert not (await registry.repositories.find(registry.unit_of_work.reader, activity_id))[
            1
        ].is_open


@pytest.mark.slow
@every_release
async def test_every_released_button_still_does_what_it_did(club, tmp_path, release):
    people = {person.actor.name: person for person in members(club)}
    changed = True
    for entry in listed(release / "buttons.json"):
        if changed:
            await restart_on(club, release / "database.sqlite", tmp_path, down_for=1)
        own = private_rows(club)
        effect, answer = await buttons.press(club, people[entry["by"]], entry["control"])
        # These now store more: a server's record has newer fields, and a daily notes its share.
        stores_more = re.match("setting:|daily:.*:share", entry["control"]["data"]["custom_id"])
        expected = entry["effect"] | (
            {"changes": True} if stores_more and effect["changes"] else {}
        )
        # Tap's last button graded a plan. It now opens Show me, which stores nothing yet.
        if re.match("plan:.*:tapped:", entry["control"]["data"]["custom_id"]):
            expected |= {"changes": False}
        # Alice was editing a puzzle. Edit now opens that at once, and Publish never replaces it.
        if release.name == "0.2.0-da63408":
            custom_id = entry["control"]["data"]["custom_id"]
            expected |= {"shows": True} if custom_id.startswith("build:ask:edit") else {}
            expected |= {"shows": False} if custom_id == "build:publish" else {}
        assert effect == expected, (entry, answer)
        assert "no longer works" not in (answer.text if answer else ""), entry
        changed = effect["changes"] or private_rows(club) != own


def offers(command, path=""):
    """What a caller may rely on: each command and option, with its type, limits and choices."""
    path = f"{path} {command['name']}"
    kept = ("type", "min_value", "max_value", "default_member_permissions")
    found = {(path, key, command.get(key)) for key in kept}
    found |= {(path, "choice", choice["value"]) for choice in command.get("choices", [])}
    found |= {(path, "context", context) for context in command.get("contexts", [])}
    if "options" in command:
        required = [option["name"] for option in command["options"] if option.get("required")]
        found |= {(path, "required", tuple(required))}
    return found.union(*(offers(option, path) for option in command.get("options", [])))


@every_release
def test_every_released_command_and_option_is_still_offered(release):
    tree = reference_page.tree()
    now = set().union(*(offers(command.to_dict(tree)) for command in tree.get_commands()))
    then = set().union(*map(offers, listed(release / "commands.json")))
    assert len(then) > 400
    assert then - now == set()
