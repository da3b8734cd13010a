"""Draws the table: each seat's hats or dice, its latest bid, and the count after a call."""

from collections.abc import Sequence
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

MOST_IN_A_ROW = 4
_CELL, _ROW, _PIECE, _STRIP = 190, 186, 76, 96


def bidding(view: BluffView, lit: int | None) -> Picture:
    latest = {view.bidder(number): bid for number, bid in enumerate(view.bids)}
    last = view.bidder(len(view.bids) - 1) if view.bids else None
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
    table.canvas.verdict((WIDTH / 2 + 210, 54), 34, right=played.was_true(shape))
    return table.picture(played.hands)


class _Table:
    def __init__(self, kind: Kind, shape: Shape, top: int = 0) -> None:
        self._kind, self._shape = kind, shape
        rows = ceil(shape.seats / MOST_IN_A_ROW)
        width = ceil(shape.seats / rows)
        self._places = [
            (x, top + 8 + (row + 0.5) * _ROW)
            for row in range(rows)
            for x in spread(min(width, shape.seats - row * width), _CELL + 4)
        ]
        self.canvas = Canvas(top + rows * _ROW + 16)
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
        canvas, (x, y) = self.canvas, self._places[seat]
        edge = palette.GOLD if is_lit else None
        canvas.box((x, y), _CELL - 4, _ROW - 10, palette.PANEL, radius=20, outline=edge, edge=5)
        for place, across in enumerate(spread(self._shape.each, _PIECE + 8, x)):
            colour = hand[place] if hand else None
            self._piece((across, y - 36), _PIECE, colour)
            if (
                colour is not None
                and counted is not None
                and self._shape.counts_as(colour, counted)
            ):
                canvas.line([(across - 30, y + 12), (across + 30, y + 12)], palette.GOLD, 7)
        canvas.seat((x - 58, y + 50), 24, seat)
        if bid:
            fill = palette.PAPER if is_last else palette.MUTED
            canvas.box((x + 28, y + 50), 110, 56, fill, radius=18)
            canvas.text((x + 24, y + 50), f"{bid[0]}×", 36, palette.INK, align="r", fit=48)
            self._piece((x + 53, y + 50), 46, bid[1])

    def caller(self, seat: int) -> None:
        x, y = self._places[seat]
        self.canvas.box((x + 28, y + 50), 110, 56, palette.GOLD, radius=18)
        self.canvas.text((x + 28, y + 50), _("Call!"), 34, palette.INK, fit=98)

    def count(self, bid: Bid, found: int) -> None:
        self.canvas.box((WIDTH / 2, 54), WIDTH, 84, palette.BACKDROP)
        self._piece((WIDTH / 2 - 200, 54), 72, bid[1])
        text = _("{found} of {needed} needed", found=found, needed=bid[0])
        self.canvas.text((WIDTH / 2, 54), text, 50, fit=310)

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
