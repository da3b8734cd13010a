"""Like launch.py, but a night's threads are archived seconds after its end."""

import sys

from bot.features.night.service import rooms
from tests.process.launch import point_at

if __name__ == "__main__":
    from bot.cli import main

    rooms.ARCHIVE_AFTER_SECONDS = 5
    point_at(sys.argv.pop(1))
    main()
