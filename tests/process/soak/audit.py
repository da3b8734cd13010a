"""After a run: the store against what players saw, against the channels, and against itself."""

import traceback

from tests.process.soak import audit_channels, audit_league, audit_presses
from tests.process.soak.evidence import Evidence

UNSETTLED = """SELECT channel_id, host_id FROM subjects JOIN boards ON subject_id = id
               WHERE is_open = 1 OR shown < wanted"""


def clean_log(evidence):
    for entry in evidence.run.log.read_text().split("Traceback")[1:]:
        yield entry[:3000]


CHECKS = {
    "log": clean_log,
    "openings": audit_presses.openings,
    "moves": audit_presses.moves,
    "endings": audit_presses.endings,
    "tournaments": audit_presses.tournaments,
    "contests": audit_presses.contests,
    "nights": audit_presses.nights,
    "races": audit_presses.races,
    "riddles": audit_presses.riddles,
    "dailies": audit_presses.dailies,
    "puzzles": audit_presses.puzzles,
    "challenges": audit_presses.challenges,
    "programmes": audit_presses.programmes,
    "daily limit": audit_league.daily_limit,
    "ratings": audit_league.ratings,
    "points": audit_league.points,
    "boards": audit_channels.boards,
    "spares": audit_channels.spares,
    "pings": audit_channels.pings,
}
"""Each yields what it finds wrong, and adds what it has checked to the figures."""


def failures(run):
    evidence, found = Evidence(run), {}
    for name, check in CHECKS.items():
        try:
            found[name] = [*check(evidence)]
        except Exception:  # noqa: BLE001 (a record may be too wrong to read, and the rest go on)
            found[f"{name}, unfinished"] = [traceback.format_exc()]
    return {name: wrong for name, wrong in found.items() if wrong}
