"""What the bot and the manual tell people to type."""

import re
from pathlib import Path

from discord import app_commands

from tests import reference_page

ROOT = Path(__file__).parents[1]
NOT_IN_DISCORD = {"/healthz", "/metrics", "/monty play"}


def test_every_command_that_is_named_exists():
    commands = [*reference_page.tree().walk_commands()]
    known = {f"/{command.qualified_name}" for command in commands} | NOT_IN_DISCORD
    groups = "|".join(c.name for c in commands if isinstance(c, app_commands.Group))
    mention = re.compile(rf"""[`"](/(?:(?:{groups}|monty) [a-z]+|[a-z]+(?=[`" ])))""")
    files = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("bot/**/*.py")]
    named = {found for file in files for found in mention.findall(file.read_text("utf-8"))}
    assert len(named) > 25
    assert named - known == set()
