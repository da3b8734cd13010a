"""Short plays that between them show every screen. Each yields (name, viewer, message)."""

import hashlib

from tests.browser.scenes import (
    absences,
    bluff,
    challenge,
    duels,
    general,
    hats,
    island,
    night,
    refusals,
    rhythm,
    riddles,
    shelf,
    strategy,
    talk,
    term,
)

SCENES = [
    scene
    for each in (
        general,
        duels,
        hats,
        bluff,
        island,
        strategy,
        challenge,
        shelf,
        talk,
        riddles,
        night,
        term,
        rhythm,
        absences,
        refusals,
    )
    for scene in each.SCENES
]


def cast(club):
    alice = club.person("Alice", may=["manage_guild", "manage_events"])
    return [alice, *(club.person(name) for name in ("Bob", "Carol", "Dave"))]


def seeds_for(scene):
    return [hashlib.sha256(f"{scene.__name__} {n}".encode()).hexdigest()[:32] for n in range(999)]
