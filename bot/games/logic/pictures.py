"""A puzzle's setting, above its possibilities, with some of them crossed off."""

from collections.abc import Collection, Sequence
from math import ceil

from bot.games.hats.colours import initial, key
from bot.games.hats.pictures import Paint
from bot.games.logic.telling import Telling
from bot.games.logic.tellings import Card, Grid
from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import WIDTH, Canvas, Point, spread
from puzzles.hats.model.colours import COLOURS
from puzzles.language import _

MOST_DEALS, MOST_SEATS = 36, 6
_SCENE, _CAPTION, _ROW = 170, 44, 66

Tile = tuple[Point, float, float]
"""A tile is a centre, a width and a height."""


def can_draw(telling: Telling, deals: int) -> bool:
    return 0 < deals <= MOST_DEALS and telling.rules.seats <= MOST_SEATS


def draw(
    telling: Telling,
    places: Sequence[int],
    alt: str,
    *,
    crossed: Collection[int] = (),
    gone: Collection[int] = (),
    with_scene: bool = False,
) -> Picture:
    """Deals that are `gone` were crossed off earlier, and leave only their gaps."""
    top = (_SCENE if with_scene else 0) + 10
    canvas, tiles = (
        _grid(telling, places, top) if isinstance(telling, Grid) else _tiles(telling, places, top)
    )
    canvas.footnote(key(initial(COLOURS.index(w)) for w in telling.rules.by_name if w in COLOURS))
    if with_scene:
        _scene(canvas, telling)
    for place, ((x, y), width, height) in tiles.items():
        if place in gone:
            canvas.box((x, y), width, height, None, radius=10, outline=palette.PANEL)
            continue
        fill = palette.MUTED if place in crossed else palette.PAPER
        canvas.box((x, y), width, height, fill, radius=10)
        _deal(canvas, telling, place, ((x, y), width, height))
        if place in crossed:
            across, down = width / 2 - 5, height / 2 - 5
            for colour, thickness in ((palette.INK, 7), (palette.WRONG, 4)):
                canvas.line([(x - across, y + down), (x + across, y - down)], colour, thickness)
    return canvas.picture(alt)


def _grid(telling: Grid, places: Sequence[int], top: float) -> tuple[Canvas, dict[int, Tile]]:
    """What one is told is a row, and what the other is told is a column."""
    deals = {place: telling.deck.at(place) for place in places}
    columns, rows = (sorted({deal[half] for deal in deals.values()}) for half in (0, 1))
    is_cards = isinstance(telling, Card)
    margin, pitch = (0, 92) if is_cards else (180, 58)
    canvas = Canvas(top + pitch * len(rows) + 10)
    width = min(84, (WIDTH - 24 - margin) / len(columns))
    across = spread(len(columns), width, (WIDTH + margin) / 2)
    down = [top + (number + 0.5) * pitch for number in range(len(rows))]
    for row, y in zip(rows, down, strict=True):
        canvas.line([(across[0], y), (across[-1], y)], palette.PANEL, 3)
        if not is_cards:
            at = (across[0] - width / 2 - 12, y)
            canvas.text(at, telling.row(row), 34, align="r", fit=margin - 12)
    return canvas, {
        place: ((across[columns.index(column)], down[rows.index(row)]), width - 8, pitch - 8)
        for place, (column, row) in deals.items()
    }


def _tiles(telling: Telling, places: Sequence[int], top: float) -> tuple[Canvas, dict[int, Tile]]:
    if not places:
        return Canvas(top), {}
    is_sums = telling.setting == "sums"
    rows = ceil(len(places) / (5 if _hat_width(telling) * telling.rules.seats <= 170 else 3))
    columns, pitch = ceil(len(places) / rows), 88 if is_sums else _ROW
    canvas = Canvas(top + _CAPTION + rows * pitch + 10)
    first, second = (*telling.names, "")[:2]
    caption = telling.key() or _(
        "Under each pair: what {first} is told, and what {second} is.", first=first, second=second
    )
    canvas.text((WIDTH / 2, top + 18), caption, 30, palette.FAINT, fit=WIDTH - 32)
    width = min(max(170, _hat_width(telling) * telling.rules.seats), (WIDTH - 20) / columns)
    across = spread(columns, width)
    return canvas, {
        place: (
            (across[n % columns], top + _CAPTION + (n // columns + 0.5) * pitch),
            width - 16,
            pitch - 10,
        )
        for n, place in enumerate(places)
    }


def _hat_width(telling: Telling) -> int:
    return 56 if telling.rules.numbered or telling.rules.has_colours else 100


def _deal(canvas: Canvas, telling: Telling, place: int, tile: Tile) -> None:
    ((x, y), width, __), deal = tile, telling.deck.at(place)
    if isinstance(telling, Card):
        ink = palette.INK if deal[1] % 2 else palette.HATS[2]
        canvas.text((x, y - 20), telling.column(deal[0]), 38, ink, fit=width - 6)
        _suit(canvas, (x, y + 20), 16, deal[1])
    elif isinstance(telling, Grid):
        canvas.text((x, y), telling.column(deal[0]), 36, palette.INK, fit=width - 6)
    elif telling.setting == "sums":
        canvas.text((x, y - 19), telling.label(place), 36, palette.INK, fit=width - 8)
        for seat, at in enumerate(spread(2, width / 2 - 4, x)):
            canvas.box((at, y + 19), width / 2 - 10, 32, palette.SEATS[seat], radius=8)
            canvas.text((at, y + 19), str(telling.deck.told[seat][0][place]), 30, palette.INK)
    else:
        pitch = min(_hat_width(telling) - 4, (width - 12) / len(deal))
        for seat, at in enumerate(spread(len(deal), pitch, x)):
            paint = Paint.worn(telling.rules, deal[seat])
            if telling.rules.numbered or paint.is_a_name:
                canvas.box((at, y), pitch - 4, 44, palette.SEATS[seat], radius=8)
            else:
                canvas.disc((at, y), pitch / 2 - 1, paint.fill, palette.INK, 2)
            canvas.text((at, y), paint.mark, 32, paint.ink, fit=pitch - 12)


def _suit(canvas: Canvas, at: Point, size: float, suit: int) -> None:
    """Suits count from 1: spades, hearts, clubs and diamonds."""
    ink = palette.INK if suit % 2 else palette.HATS[2]

    def points(*pairs: Point) -> list[Point]:
        return [(at[0] + x * size, at[1] + y * size) for x, y in pairs]

    shapes: dict[int, tuple[list[Point], list[Point]]] = {
        1: ([(-0.45, 0.2), (0.45, 0.2)], [(-0.84, -0.1), (0, -1), (0.84, -0.1), (0, 0.3)]),
        2: ([(-0.45, -0.4), (0.45, -0.4)], [(-0.86, -0.12), (0, -0.4), (0.86, -0.12), (0, 0.95)]),
        3: ([(-0.55, 0.2), (0.55, 0.2), (0, -0.55)], [(-0.3, 0.2), (0, -0.3), (0.3, 0.2)]),
        4: ([], [(-0.75, 0), (0, -1), (0.75, 0), (0, 1)]),
    }
    lobes, shape = shapes[suit]
    for lobe in points(*lobes):
        canvas.disc(lobe, size * (0.42 if suit == 3 else 0.5), ink)
    canvas.polygon(points(*shape), ink)
    if suit % 2:
        canvas.polygon(points((0, 0), (0.35, 1), (-0.35, 1)), ink)


def _scene(canvas: Canvas, telling: Telling) -> None:
    """The scene shows no hat, eye or number that anyone has."""
    setting, seats = telling.setting, telling.rules.seats
    is_island = setting == "island"
    canvas.box(
        (WIDTH / 2, _SCENE / 2), WIDTH, _SCENE, palette.OCEAN if is_island else palette.PANEL
    )
    if is_island:
        canvas.box(
            (WIDTH / 2, 126), 660, 76, palette.GRASS, radius=38, outline=palette.SAND, edge=8
        )
    across = spread(seats, min(180, (WIDTH - 24) / seats))
    if setting in ("date", "card", "sums"):
        across = spread(2, 440)
        _secret(canvas, setting)
    elif setting == "bag":
        across = spread(seats, 160, 530)
        _bag(canvas, telling)
    for seat, x in enumerate(across):
        _person(canvas, (x, 84), telling.names[seat], seat, setting)


def _person(canvas: Canvas, at: Point, name: str, seat: int, setting: str | None) -> None:
    x, y = at
    canvas.disc((x, y - 6), 42, palette.FACE)
    canvas.box((x, y + 54), 112, 42, palette.SEATS[seat], radius=16)
    canvas.text((x, y + 54), name, 32, palette.INK, fit=102)
    canvas.line([(x - 11, y + 19), (x, y + 23), (x + 11, y + 19)], palette.INK, 3)
    for eye in (x - 17, x + 17):
        if setting == "island":
            canvas.disc((eye, y - 8), 16, palette.PAPER, palette.INK, 2)
            canvas.text((eye, y - 8), "?", 26, palette.INK)
        else:
            canvas.disc((eye, y + 2), 4, palette.INK)
    if setting == "foreheads":
        canvas.box((x, y - 36), 54, 48, palette.PAPER, radius=6, outline=palette.INK, edge=2)
        canvas.text((x, y - 36), "?", 38, palette.INK)
    elif setting in ("bag", None):
        canvas.box((x, y - 48), 62, 52, palette.MUTED, radius=8)
        canvas.box((x, y - 24), 100, 12, palette.MUTED, radius=6)
        canvas.text((x, y - 48), "?", 38, palette.INK)


def _secret(canvas: Canvas, setting: str) -> None:
    for x in spread(2 if setting == "sums" else 1, 116):
        width, height = (120, 120) if setting == "date" else (96, 130)
        fill = palette.VIOLET if setting == "card" else palette.PAPER
        canvas.box((x, 85), width, height, fill, radius=12, outline=palette.PAPER, edge=6)
        if setting == "date":
            canvas.box((x, 40), width, 32, palette.WRONG, radius=10)
        canvas.text((x, 98 if setting == "date" else 85), "?", 72, palette.INK)


def _bag(canvas: Canvas, telling: Telling) -> None:
    canvas.polygon([(110, 8), (190, 8), (170, 34), (130, 34)], palette.BRONZE)
    canvas.box((150, 96), 210, 136, palette.BRONZE, radius=40)
    outline = telling.outline
    rows = spread(len(outline.hats), 42, 96)
    for hat, amount, y in zip(outline.hats, outline.amounts, rows, strict=True):
        paint = Paint.worn(telling.rules, hat)
        for x in spread(amount, 46, 150):
            canvas.disc((x, y), 19, paint.fill, palette.INK, 2)
            canvas.text((x, y), paint.mark, 26, paint.ink, fit=28)
