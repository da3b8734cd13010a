"""Like launch_steady.py, with a shorter wait for archiving after a night."""

from bot.features.night.service import rooms
from tests.process.launch_steady import main

if __name__ == "__main__":
    rooms.ARCHIVE_AFTER_SECONDS = 10
    main()
