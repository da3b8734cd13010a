"""Pins this commit as a release: python -m tests.released VERSION"""

import asyncio
import json
import sys
import tempfile
from pathlib import Path

from bot.runtime.workers import Workers
from tests import reference_page
from tests.club import Club
from tests.released import FOLDER, buttons, database, records
from tests.stores import FileStore
from tests.variants import GROUPS


def write(file, listed):
    """An item on each line."""
    items = ",\n".join(json.dumps(item, ensure_ascii=False) for item in listed)
    file.write_text(f"[\n{items}\n]\n", encoding="utf-8")


async def pin(release, scratch, workers):
    async with Club.open(FileStore(scratch / "records.db"), workers, GROUPS) as club:
        for name, record in (await records.download_all(club, club.person("Alice"))).items():
            (release / "records" / f"{name}.json").write_bytes(record)

    async with Club.open(FileStore(scratch / "oddhat.db"), workers) as club:
        people, file = database.members(club), release / "database.sqlite"
        await database.fill(club, people)
        await club.stop()
        club.rows("VACUUM INTO ?", str(file))
        write(release / "buttons.json", await buttons.sample(club, people, file, scratch))


def main(version):
    release = FOLDER / version
    (release / "records").mkdir(parents=True)
    tree = reference_page.tree()
    write(release / "commands.json", [command.to_dict(tree) for command in tree.get_commands()])
    with tempfile.TemporaryDirectory() as scratch, Workers() as workers:
        asyncio.run(pin(release, Path(scratch), workers))


if __name__ == "__main__":
    main(sys.argv[1])
