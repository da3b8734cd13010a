"""Keeps the backup from before a migration for only a week, since it holds deleted data too."""

import logging
import re
import time
from pathlib import Path

log = logging.getLogger(__name__)

KEPT_SECONDS = 7 * 24 * 60 * 60


def path(stem: Path, version: int) -> Path:
    return stem.with_name(f"{stem.name}.v{version}.backup")


def delete_old(stem: Path) -> None:
    """A crash's draft goes too. A file's age is by the machine's clock, which dated it."""
    ours = re.compile(rf"{re.escape(stem.name)}\.v[0-9]+\.backup(\.part.*)?")
    for file in stem.parent.glob("*.backup*"):
        try:
            if ours.fullmatch(file.name) and time.time() - file.stat().st_mtime > KEPT_SECONDS:
                file.unlink()
                log.info("Deleted %s, the backup from an upgrade over a week ago", file)
        except FileNotFoundError:
            # Another shard's process was quicker.
            continue
        except OSError as error:
            log.error("Could not delete %s, which may hold deleted data: %s", file, error.strerror)
