"""Draws the runs that were picked, and races with the winning run marked."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from bot.games.duel import scores
from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import WIDTH, Canvas, Point, spread
from puzzles.language import _, ngettext
from puzzles.penney import cards

LAST_TOSSES = 40
TOSSES_IN_A_LINE = 20
_FACES = {"H": (palette.GOLD, palette.DARK_GOLD), "T": (palette.SILVER, palette.MUTED)}
_CARDS = {"R": palette.HATS[2], "B": palette.HATS[0]}
CARDS_IN_A_LINE = 13


def example() -> Picture:
    canvas = Canvas(230)
    tosses = "THHTTHTH"
    places = spread(len(tosses), 88)
    canvas.box((places[-2], 90), 3 * 88 + 6, 98, palette.SEATS[0], radius=49)
    for x, toss in zip(places, tosses, strict=True):
        _coin(canvas, (x, 90), 38, toss)
    canvas.text((places[0] - 36, 182), _("Toss until..."), 36, palette.FAINT, align="l", fit=380)
    canvas.text((places[-2], 182), _("HTH turns up"), 36, palette.SEATS[0], fit=300)
    return canvas.picture(_("A coin is tossed until a run turns up: THHTTHTH ends with HTH."))


def run(tosses: str) -> Picture:
    pitch = min(110, 760 / len(tosses))
    canvas = Canvas(pitch + 48)
    for x, toss in zip(spread(len(tosses), pitch), tosses, strict=True):
        _coin(canvas, (x, pitch / 2 + 24), pitch * 0.45, toss)
    return canvas.picture(_("The run {run}.", run=tosses))


def side_by_side(runs: Sequence[str]) -> Picture:
    across = 2 if len(runs[0]) <= 7 else 1
    pitch = min(76, 680 / across / max(map(len, runs)))
    canvas = Canvas(ceil(len(runs) / across) * (pitch + 40) + 24)
    for number, run in enumerate(runs):
        x, y = spread(across, 388)[number % across], 12 + (number // across + 0.5) * (pitch + 40)
        canvas.box((x, y), 760 / across - 8, pitch + 28, palette.PANEL, radius=22)
        for place, toss in zip(spread(len(run), pitch, x), run, strict=True):
            _coin(canvas, (place, y), pitch * 0.45, toss)
    return canvas.picture(" ".join(_("The run {run}.", run=run) for run in runs))


def picks(runs: Sequence[str | None], length: int) -> Picture:
    pitch = min(88, 280 / length)
    canvas = Canvas(ceil(len(runs) / 2) * (pitch + 40) + 40)
    _picks(canvas, [run or "?" * length for run in runs], pitch, top=20, shift=32)
    told = (
        _("Seat {seat}: {run}.", seat=seat, run=run)
        if run
        else _("Seat {seat}: no run shown.", seat=seat)
        for seat, run in enumerate(runs, 1)
    )
    return canvas.picture(" ".join(told))


def races(
    runs: Sequence[str], all_tosses: Sequence[str], before: Sequence[Fraction] = ()
) -> Picture:
    """The tosses land one by one, and the score counts on from `before`."""
    length = len(runs[0])
    pitch = min(56, 630 / min(max(map(len, all_tosses)), TOSSES_IN_A_LINE))
    heights = [
        max(48, pitch * len(_lines(tosses, length))) + 16 + 30 * (len(tosses) > LAST_TOSSES)
        for tosses in all_tosses
    ]
    pick_pitch = min(64, 210 / length)
    top = ceil(len(runs) / 2) * (pick_pitch + 40) + 14
    canvas = Canvas(top + sum(heights) + 10)
    score_places = [(x + 140, y) for x, y in _picks(canvas, runs, pick_pitch, top=8, shift=-8)]
    middles = [top + sum(heights[:row]) + height / 2 for row, height in enumerate(heights)]
    for number, (middle, height) in enumerate(zip(middles, heights, strict=True), 1):
        canvas.box((WIDTH / 2, middle), 760, height - 6, palette.PANEL, radius=18)
        if canvas.is_animated:
            canvas.text(
                (44, middle),
                _("Race {number}", number=number),
                30,
                palette.FAINT,
                align="l",
                fit=600,
            )
    points = scores.added(before, [Fraction()] * len(runs))
    if canvas.is_animated:
        scores.draw(canvas, score_places, points)
        canvas.pause(len(all_tosses) / 2)
    told = []
    for number, (tosses, middle) in enumerate(zip(all_tosses, middles, strict=True), 1):
        winners = [seat for seat, run in enumerate(runs) if tosses.endswith(run)]
        if canvas.is_animated:
            canvas.box((WIDTH / 2, middle), 720, 44, palette.PANEL)
        _race(canvas, tosses, length, winners, middle, pitch)
        for seat in winners:
            points[seat] += Fraction(1, len(winners))
        if canvas.is_animated or number == len(all_tosses):
            scores.draw(canvas, score_places, points)
        if number < len(all_tosses):
            canvas.pause(1.5)
        told.append(_told(number, last_tosses(tosses), winners))
    return canvas.picture(" ".join(told))


def decks(runs: Sequence[str], all_cards: Sequence[str]) -> Picture:
    """The cards turn one by one, and the run that takes a trick is framed in its seat's colour."""
    across = CARDS_IN_A_LINE * min(2, len(all_cards))
    pitch, top = 750 / across, 118
    line = 1.25 * pitch + 10
    height = 2 * cards.EACH // across * line + 14
    canvas = Canvas(top + len(all_cards) * height)
    score_places = [(x + 140, y) for x, y in _picks(canvas, runs, 210 / 4, top=8, shift=-8)]
    taken = [Fraction()] * len(runs)
    for number, deck in enumerate(all_cards):
        ys = spread(len(deck) // across, line, top + (number + 0.5) * height - 7)
        places = [(x, y) for y in ys for x in spread(across, pitch)]
        takers = {end: seat for seat, end in cards.tricks(runs, deck)}
        for turned, (at, card) in enumerate(zip(places, deck, strict=True), 1):
            _coin(canvas, at, pitch * 0.44, card)
            if (seat := takers.get(turned)) is not None:
                for place in range(turned - len(runs[seat]), turned):
                    canvas.box(places[place], pitch + 1, line - 6, palette.SEATS[seat], radius=5)
                    _coin(canvas, places[place], pitch * 0.44, deck[place])
                taken[seat] += 1
            if len(all_cards) == 1:
                if seat is not None or turned == 1:
                    scores.draw(canvas, score_places, taken)
                canvas.pause(0.25 if seat is None else 1)
    return canvas.picture(" ".join(tricks_taken(runs, deck) for deck in all_cards))


def tricks_taken(runs: Sequence[str], deck: str) -> str:
    ours, theirs = cards.taken(runs, deck)
    return _(
        "Tricks: {ours} for {run}, and {theirs} for {other}.",
        ours=ours,
        theirs=theirs,
        run=runs[0],
        other=runs[1],
    )


def last_tosses(tosses: str) -> str:
    return f"…{tosses[-LAST_TOSSES:]}" if len(tosses) > LAST_TOSSES else tosses


def _told(number: int, tosses: str, winners: Sequence[int]) -> str:
    race = {"number": number, "tosses": tosses}
    if len(winners) == 1:
        return _("Race {number}: {tosses}, seat {seat} wins.", seat=winners[0] + 1, **race)
    if winners:
        return _("Race {number}: {tosses}, a tie.", **race)
    return _("Race {number}: {tosses}, nobody wins.", **race)


def _coin(canvas: Canvas, at: Point, radius: float, toss: str) -> None:
    """A card stands in for a toss of R or B."""
    if toss in _CARDS:
        canvas.box(at, radius * 1.8, radius * 2.3, _CARDS[toss], radius=radius / 4)
        canvas.text(at, toss, radius * 1.4, palette.PAPER)
        return
    if toss in _FACES:
        canvas.disc(at, radius, *_FACES[toss], edge=radius / 8)
    else:
        canvas.disc(at, radius, palette.BACKDROP, palette.FAINT, edge=radius / 14)
    canvas.text(at, toss, radius * 1.25, palette.INK if toss in _FACES else palette.FAINT)


def _picks(
    canvas: Canvas, runs: Sequence[str], pitch: float, top: float, shift: float
) -> list[Point]:
    """Returns the middle of each seat's panel."""
    middles = []
    for seat, run in enumerate(runs):
        x, y = spread(2, 388)[seat % 2], top + (seat // 2 + 0.5) * (pitch + 40)
        canvas.box((x, y), 372, pitch + 28, palette.PANEL, radius=22)
        canvas.seat((x - 146, y), 26, seat)
        for place, toss in zip(spread(len(run), pitch, x + shift), run, strict=True):
            _coin(canvas, (place, y), pitch * 0.45, toss)
        middles.append((x, y))
    return middles


def _lines(tosses: str, length: int) -> list[str]:
    """The first line ends early if it must, so that the winning run is never split."""
    shown = tosses[-LAST_TOSSES:]
    if len(shown) <= TOSSES_IN_A_LINE:
        return [shown]
    cut = min(TOSSES_IN_A_LINE, len(shown) - length)
    return [shown[:cut], shown[cut:]]


def _race(
    canvas: Canvas, tosses: str, length: int, winners: Sequence[int], middle: float, pitch: float
) -> None:
    """A race is drawn from the left, so that a toss's place does not show that it is the last."""
    left, mark, lines = 44, (WIDTH - 54, middle), _lines(tosses, length)
    if (skipped := len(tosses) - LAST_TOSSES) > 0:
        text = ngettext("{n} toss, and then", "{n} tosses, and then", skipped)
        canvas.text((left, middle - pitch - 2), text, 24, palette.FAINT, align="l")
        middle += 15
    coins = [
        ((left + (place + 0.5) * pitch, y), toss)
        for line, y in zip(lines, spread(len(lines), pitch, middle), strict=True)
        for place, toss in enumerate(line)
    ]
    for at, toss in coins if canvas.is_animated or not winners else coins[:-length]:
        _coin(canvas, at, pitch * 0.44, toss)
        canvas.pause(4 / len(coins))
    if not winners:
        canvas.text(mark, "–", 40, palette.FAINT)
        return
    x, y = coins[-1][0]
    colour = palette.SEATS[winners[0]] if len(winners) == 1 else palette.FAINT
    run_at = (x - (length - 1) * pitch / 2, y)
    canvas.box(run_at, length * pitch + 6, pitch + 4, colour, radius=pitch / 2 + 2)
    for at, toss in coins[-length:]:
        _coin(canvas, at, pitch * 0.44, toss)
    if len(winners) == 1:
        canvas.seat(mark, 22, winners[0])
    else:
        canvas.badge(mark, 22, "=", colour)
