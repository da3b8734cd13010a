"""Reviews an island game: who sailed on the right night, and how they could know."""

from bot.games.island.analysis import explained, said
from bot.screens import headline, words
from bot.screens.game import Scene
from bot.screens.parts import Part
from puzzles.game import Outcome
from puzzles.island.colours import eye_counts, eye_name
from puzzles.island.game import IslandView, disproof, supposing
from puzzles.island.riddles import EYES, TAKEN
from puzzles.island.story import Item, Removal
from puzzles.language import N_, _

LESSON = N_(
    "💡 What others do, or don't do, tells you what they see. **Why?** works out your own seat."
)
MOST_EXPLAINED = 4
"""More explanations would not fit on a phone. Each person still gets their own from Why?."""


def results(view: IslandView, scene: Scene) -> str:
    assert view.outcomes is not None
    people = scene.people
    # The fewer the people, the more of each one's reasons fit.
    most = None if len(people) == 1 else 1 if len(people) <= MOST_EXPLAINED else 0
    rows = (result(view, scene, seat, most) for seat in people)
    return words.lines(headline.of_logicians(view.outcomes, scene, "🌊"), *rows)


def result(view: IslandView, scene: Scene, seat: int, most: int | None = None) -> str:
    """Says what one person did, and why that was right or wrong."""
    return " ".join([_choice(view, scene, seat), *_reasons(view, seat)[:most]])


def why(view: IslandView) -> list[Part]:
    own = [] if view.seat is None else [words.lines(_("### Your seat"), *_reasons(view, view.seat))]
    fates, picture, __ = _explained(view)
    return [*own, _("### The whole island"), fates, picture]


def night_by_night(view: IslandView) -> list[Part]:
    *__, events = _explained(view)
    return [_("### Night by night"), events]


def _explained(view: IslandView) -> list[Part]:
    eyes = [colour or 0 for colour in view.eyes]
    counts = dict(zip(EYES, view.riddle.counts(eyes), strict=False))
    story = [Item(1, clue) for clue in view.riddle.clues]
    if view.riddle.removal_day:
        story.append(Item(view.riddle.removal_day, Removal(eyes[view.gone.index(TAKEN)])))
    return [*explained(counts, story)]


def _choice(view: IslandView, scene: Scene, seat: int) -> str:
    assert view.outcomes is not None
    if scene.seats[seat].taken_over:
        return headline.taken_over(scene, seat)
    mark, name = "✅" if view.outcomes[seat] is Outcome.WIN else "❌", scene.name(seat)
    if sailing := view.sailings[seat]:
        return f"{mark} " + _(
            "{name} (seat {seat}) sailed on night {night} as {colour}.",
            name=name,
            seat=seat + 1,
            night=sailing.night,
            colour=eye_name(EYES[sailing.colour]),
        )
    return f"{mark} " + _("{name} (seat {seat}) stayed.", name=name, seat=seat + 1)


def _reasons(view: IslandView, seat: int) -> list[str]:
    """Says what the seat could prove and when, and then what became of each other colour."""
    own, night = view.eyes[seat] or 0, view.gone[seat]
    colour = eye_name(EYES[own])
    if night is None:
        truth = _(
            "The eyes in this seat are {colour}, but there was no way to be sure.", colour=colour
        )
    else:
        truth = _(
            "The first night to be sure of {colour} eyes was night {night}.",
            colour=colour,
            night=night,
        )
    others = (other for other in range(view.riddle.colours) if other != own)
    return [truth, *(_had_they_been(view, seat, other) for other in others)]


def _had_they_been(view: IslandView, seat: int, other: int) -> str:
    night = disproof(view, seat, other, view.gone[seat] or view.riddle.nights)
    colour, eyes = eye_name(EYES[other]), supposing(view, seat, other)
    if night is None:
        return _("Had they been {colour}, everything would have looked the same.", colour=colour)
    if night == 0:
        counts = view.riddle.counts(eyes)
        clue = next(clue for clue in view.riddle.clues if not clue.holds(counts))
        return _(
            "Had they been {colour}, there would be {counts}, but the stranger said: “{clue}”",
            colour=colour,
            counts=eye_counts(EYES, counts),
            clue=said(clue, EYES),
        )
    would, did = (
        {s for s, left in enumerate(nights) if left == night}
        for nights in (view.riddle.departures(eyes), view.gone)
    )
    if stayed := sorted(would - did):
        return _(
            "Had they been {colour}, {seats} would have sailed on night {night}.",
            colour=colour,
            seats=words.seats(stayed),
            night=night,
        )
    return _(
        "Had they been {colour}, {seats} couldn't have sailed on night {night}.",
        colour=colour,
        seats=words.seats(sorted(did - would)),
        night=night,
    )
