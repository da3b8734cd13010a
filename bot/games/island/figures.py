"""Draws an island game, either as one seat knows it or played through."""

from bot.games.island.pictures import Islander, island, nights
from bot.screens.parts import Picture
from puzzles.island.colours import eye_name
from puzzles.island.game import IslandView
from puzzles.island.riddles import EYES, TAKEN
from puzzles.language import _, ngettext


def known(view: IslandView) -> Picture:
    return island(*_islanders(view))


def played_through(view: IslandView) -> Picture:
    steps: list[tuple[str, list[int]]] = []
    last = max(night or 0 for night in view.gone)
    for night in range(1, max(last, view.riddle.removal_day or 1) + 1):
        if night == view.riddle.removal_day:
            steps.append((_("Day {day}: one is taken away", day=night), [view.gone.index(TAKEN)]))
        sailed = [seat for seat, left in enumerate(view.gone) if left == night]
        text = _("Night {night}: nobody can be sure", night=night)
        if sailed:
            text = ngettext(
                "Night {night}: {n} is sure, and sails",
                "Night {night}: {n} are sure, and sail",
                len(sailed),
                night=night,
            )
        steps.append((text, sailed))
    islanders, alt = _islanders(view)
    return nights(islanders, steps, _("What perfect thinkers would have done"), alt)


def _islanders(view: IslandView) -> tuple[list[Islander], str]:
    """Returns the islanders to draw, and the alt text for them."""
    islanders, told = [], []
    for seat, (colour, night) in enumerate(zip(view.eyes, view.gone, strict=True)):
        eyes = None if colour is None else EYES[colour]
        left = (
            None
            if night is None
            else _("taken")
            if night == TAKEN
            else _("night {night:,}", night=night)
        )
        islanders.append(Islander(seat + 1, eyes, left, lit=seat == view.seat))
        seen = _("{colour} eyes", colour=eye_name(eyes)) if eyes else _("hidden eyes")
        told.append(
            _(
                "Seat {seat}: {eyes}, {where}.",
                seat=seat + 1,
                eyes=seen,
                where=left or _("still here"),
            )
        )
    return islanders, " ".join(told)
