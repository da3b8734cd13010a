"""Like launch_steady.py, with waits shortened so that an outage takes a test only seconds."""

from bot.delivery import drawing, requests
from bot.hosting import backup, watchdog
from puzzles.duel import ranked
from tests.process.launch_steady import main

PICK_SECONDS = 6
"""Time for the slowest drawing, for a probe of Discord, and for a test to act between the two."""

if __name__ == "__main__":
    ranked.SECONDS_TO_PICK, drawing.PATIENCE_SECONDS = PICK_SECONDS, 2
    requests.MOST_SECONDS, watchdog.PROBE_SECONDS = 4, 1
    backup.EXPIRY_CHECK_SECONDS = 1
    main()
