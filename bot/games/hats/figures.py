"""Draws a deal, either as one seat knows it or revealed."""

from collections.abc import Sequence

from bot.games.hats.pictures import Figure, Paint, people
from bot.screens.parts import Picture
from puzzles.hats.colours import colour_name
from puzzles.hats.game import HatView, Played
from puzzles.hats.modes import Mode
from puzzles.hats.rules import PASS
from puzzles.language import _

LINES = ("shout", "whisper")


def example(mode: Mode, seats: int, colours: int) -> Picture:
    hats = [None, *(seat * 2 // 3 % colours for seat in range(2, seats + 1))]
    caption = _("Only an example: what seat 1 of {seats} might see", seats=seats)
    return _draw(mode, hats, [None] * seats, 0, caption)


def known(view: HatView) -> Picture:
    seen = view.situation.seen if view.situation else {}
    lit = view.seat
    if lit is None and view.puzzle.rules.hears:
        lit = view.answers.index(None)
    return _draw(view.settings.mode, [*map(seen.get, range(view.seats))], view.answers, lit)


def revealed(mode: Mode, played: Played, *, one_by_one: bool = False) -> Picture:
    caption = _("Does each answer match the hat?")
    return _draw(mode, played.hats, played.answers, None, caption, reveal=one_by_one)


def _draw(
    mode: Mode,
    hats: Sequence[int | None],
    answers: Sequence[int | None],
    lit: int | None,
    caption: str = "",
    *,
    reveal: bool = False,
) -> Picture:
    in_a_line, figures = mode in LINES, []
    place = (
        _("A line of {seats}.", seats=len(hats))
        if in_a_line
        else _("A room of {seats}.", seats=len(hats))
    )
    told = [caption, place]
    for seat, (hat, answer) in enumerate(zip(hats, answers, strict=True), 1):
        right = None if hat is None or answer in (None, PASS) else hat == answer
        call = None if answer is None else Paint.of(answer)
        figures.append(Figure(seat, Paint.of(hat), call, right, seat - 1 == lit))
        if hat is not None:
            told.append(_("Seat {seat} wears {colour}.", seat=seat, colour=colour_name(hat)))
        if answer == PASS:
            told.append(_("Seat {seat} passed.", seat=seat))
        elif answer is not None:
            told.append(_("Seat {seat} said {colour}.", seat=seat, colour=colour_name(answer)))
    return people(
        figures, " ".join(told).strip(), in_a_line=in_a_line, caption=caption, reveal=reveal
    )
