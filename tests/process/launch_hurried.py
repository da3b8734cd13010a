"""Like launch.py, with every wait shortened so that an outage takes a test only seconds."""

import sys

from bot.delivery import drawing, requests
from bot.hosting import watchdog
from bot.runtime import job_process
from puzzles.duel import ranked
from tests.process.launch import point_at

if __name__ == "__main__":
    from bot.cli import main

    ranked.SECONDS_TO_PICK = 4
    requests.MOST_SECONDS, watchdog.PROBE_SECONDS = 4, 1
    drawing.PATIENCE_SECONDS, job_process.MOST_SECONDS = 2, 3
    point_at(sys.argv.pop(1))
    main()
