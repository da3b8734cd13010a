"""Turns shapes, and pauses between them, into a GIF that plays once and rests on its last frame.

An app with autoplay off shows only the first frame, so that is the finished picture too.
"""

import io
from itertools import pairwise
from typing import NamedTuple

from bot.screens.pictures import raster
from bot.screens.pictures.raster import Stamp

MILLISECONDS = 5000
MOST_FRAMES = 40
LARGEST = 400_000
POSTER_MILLISECONDS = 20
"""No frame can be briefer, since browsers stretch a shorter one to 100."""
REST_MILLISECONDS = 500_000
"""The last frame rests for long, in case an app loops the animation all the same."""


class Pause(NamedTuple):
    stamps: int
    """This many shapes have been drawn by the pause."""
    beats: float
    """The beats are the frame's share of the running time."""


def gif(
    width: int, height: int, backdrop: str, stamps: list[Stamp], pauses: list[Pause]
) -> bytes | None:
    """Return None if the animation would be too large to send."""
    pauses, pixels, frames = _timed(pauses), raster.blank(width, height, backdrop), []
    for start, stop in pairwise([0, *(pause.stamps for pause in pauses), len(stamps)]):
        raster.paint(pixels, stamps[start:stop])
        frames.append(raster.image_of(pixels.copy()))
    durations = [
        POSTER_MILLISECONDS,
        *(round(pause.beats, -1) for pause in pauses),
        REST_MILLISECONDS,
    ]
    file = io.BytesIO()
    # Pillow keeps the list on the image, so saving one of its frames would keep them all alive.
    frames[-1].copy().save(
        file, "GIF", save_all=True, append_images=frames, duration=durations, optimize=False
    )
    return file.getvalue() if file.tell() <= LARGEST else None


def _timed(pauses: list[Pause]) -> list[Pause]:
    """Time the frames in milliseconds. One that would be too brief to see gives way to the next."""
    beat, timed, waiting = MILLISECONDS / sum(pause.beats for pause in pauses), [], 0.0
    for pause in pauses:
        waiting += pause.beats * beat
        if waiting >= MILLISECONDS / MOST_FRAMES:
            timed.append(Pause(pause.stamps, waiting))
            waiting = 0
    return timed
