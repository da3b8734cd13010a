"""Draws the table: each seat's hats or dice, its latest bid, and the count after a call."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from bot.games.bluff import wording
from bot.games.dice.pictures import draw_face
from bot.games.hats.colours import key
from bot.games.hats.pictures import Paint, draw_hat
from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import WIDTH, Canvas, Point, spread
from puzzles.bluff.bids import Bid, Hand, Shape
from puzzles.bluff.game import BluffSettings, BluffView, Kind
from puzzles.bluff.rounds import Round
from puzzles.language import _

MOST_IN_A_ROW, LARGEST_ZOOM = 4, 1.25
_CELL, _ROW, _PIECE, _STRIP = 190, 186, 76, 96


def bidding(view: BluffView, lit: int | None) -> Picture:
    latest = {view.bidding.seat_of(number): bid for number, bid in enumerate(view.bids)}
    last = view.bidding.seat_of(len(view.bids) - 1) if view.bids else None
    table = _Table(view.settings.kind, view.shape)
    for seat, hand in enumerate(view.hands):
        table.seat(seat, hand, latest.get(seat), is_lit=seat == lit, is_last=seat == last)
    return table.picture(view.hands)


def example(settings: BluffSettings) -> Picture:
    shape = settings.shape(3)
    table, hands = _Table(settings.kind, shape), [(0, 2), (0, 0), (1, 2)]
    seen = [hand if shape.sees(0, seat) else None for seat, hand in enumerate(hands)]
    for seat, bid in enumerate([None, (1, 2), (3, 0)]):
        table.seat(seat, seen[seat], bid, is_lit=seat == 0, is_last=seat == 2)
    return table.picture(seen)


def called(view: BluffView, played: Round) -> Picture:
    """The hands turn over one by one, and the count goes up with them."""
    shape, bid = view.shape, played.bids[-1]
    table = _Table(view.settings.kind, shape, top=_STRIP)
    for shown in range(shape.seats + 1) if table.canvas.is_animated else [shape.seats]:
        for seat, hand in enumerate(played.hands):
            said = bid if seat == played.bidder else None
            table.seat(seat, hand if seat < shown else None, said, is_last=True, counted=bid[1])
        table.caller(played.caller)
        table.count(bid, shape.count(played.hands[:shown], bid[1]))
        if table.canvas.is_animated:
            table.canvas.pause()
    table.canvas.verdict((WIDTH / 2 + 270, 54), 34, right=played.was_true(shape))
    return table.picture(played.hands)


class _Table:
    def __init__(self, kind: Kind, shape: Shape, top: int = 0) -> None:
        self._kind, self._shape = kind, shape
        rows = ceil(shape.seats / MOST_IN_A_ROW)
        width = ceil(shape.seats / rows)
        self._zoom = zoom = min(LARGEST_ZOOM, MOST_IN_A_ROW / width)
        self._places = [
            (x, top + 8 + (row + 0.5) * _ROW * zoom)
            for row in range(rows)
            for x in spread(min(width, shape.seats - row * width), (_CELL + 4) * zoom)
        ]
        self.canvas = Canvas(top + rows * _ROW * zoom + 16)
        if kind == "hats":
            self.canvas.footnote(key(Paint.of(wording.hat(c)).mark for c in range(shape.colours)))

    def seat(
        self,
        seat: int,
        hand: Hand | None,
        bid: Bid | None,
        *,
        is_lit: bool = False,
        is_last: bool = False,
        counted: int | None = None,
    ) -> None:
        canvas, zoom, at = self.canvas, self._zoom, partial(self._at, seat)
        edge, size = palette.GOLD if is_lit else None, ((_CELL - 4) * zoom, (_ROW - 10) * zoom)
        canvas.box(at(0, 0), *size, palette.PANEL, radius=20, outline=edge, edge=5)
        for place, x in enumerate(spread(self._shape.each, _PIECE + 8, 0)):
            colour = hand[place] if hand else None
            self._piece(at(x, -36), _PIECE * zoom, colour)
            if (
                colour is not None
                and counted is not None
                and self._shape.counts_as(colour, counted)
            ):
                canvas.line([at(x - 30, 10), at(x + 30, 10)], palette.GOLD, 7 * zoom)
        canvas.seat(at(-58, 50), 24 * zoom, seat)
        if bid:
            fill = palette.PAPER if is_last else palette.MUTED
            canvas.box(at(28, 50), 110 * zoom, 56 * zoom, fill, radius=18)
            canvas.text(at(24, 50), f"{bid[0]}×", 36 * zoom, palette.INK, align="r", fit=48 * zoom)
            self._piece(at(53, 50), 46 * zoom, bid[1])

    def caller(self, seat: int) -> None:
        at, zoom = self._at(seat, 28, 50), self._zoom
        self.canvas.box(at, 110 * zoom, 56 * zoom, palette.GOLD, radius=18)
        self.canvas.text(at, _("Call!"), 34 * zoom, palette.INK, fit=98 * zoom)

    def _at(self, seat: int, across: float, down: float) -> Point:
        x, y = self._places[seat]
        return x + across * self._zoom, y + down * self._zoom

    def count(self, bid: Bid, found: int) -> None:
        self.canvas.box((WIDTH / 2, 54), WIDTH, 84, palette.BACKDROP)
        self._piece((WIDTH / 2 - 270, 54), 72, bid[1])
        text = _("Found {found}, needed {needed}", found=found, needed=bid[0])
        self.canvas.text((WIDTH / 2, 54), text, 50, fit=440)

    def picture(self, hands: Sequence[Hand | None]) -> Picture:
        told = [
            _("Seat {seat}: {hand}.", seat=seat, hand=", ".join(map(self._word, hand)))
            for seat, hand in enumerate(hands, 1)
            if hand
        ]
        return self.canvas.picture(" ".join(told) or _("A table at which every hand is hidden."))

    def _word(self, colour: int) -> str:
        return wording.plain("hats", colour) if self._kind == "hats" else str(wording.face(colour))

    def _piece(self, at: Point, size: float, colour: int | None) -> None:
        if self._kind == "hats":
            paint = Paint.of(None if colour is None else wording.hat(colour))
            draw_hat(self.canvas, (at[0], at[1] + size * 0.34), size, paint)
        elif colour is None:
            side = size * 0.9
            self.canvas.box(at, side, side, palette.BACKDROP, radius=14, outline=palette.FAINT)
            self.canvas.text(at, "?", size * 0.55, palette.FAINT)
        else:
            fill = palette.GOLD if wording.face(colour) == 1 else palette.SILVER
            draw_face(self.canvas, at, size * 0.9, wording.face(colour), fill, pips=True)
