"""Draws a tournament's rounds as a Swiss table or a bracket. Players appear as letters."""

from math import ceil

from bot.features.tournament import standings
from bot.features.tournament.rules import Format, Match, Tournament
from bot.features.tournament.screens.entrants import letter
from bot.screens import numbers
from bot.screens.parts import Picture
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import WIDTH, Canvas, Point, spread
from puzzles.language import N_, _

MOST_IN_ONE_COLUMN = 12
MOST_ON_ONE_SIDE = 8

_MARKS = {
    2: (N_("beat {rival}"), "+", palette.RIGHT),
    1: (N_("drew {rival}"), "=", palette.SILVER),
    0: (N_("lost to {rival}"), "\u2212", palette.WRONG),
}
"""Each mark has words, and a sign for two columns, where words would be too small on a phone."""


def so_far(tournament: Tournament) -> Picture:
    return _table(tournament) if tournament.format is Format.SWISS else _bracket(tournament)


def _table(tournament: Tournament) -> Picture:
    """Each player's row has their seeding, each round's result and rival, and their points."""
    places, rounds = standings.places(tournament), tournament.length
    is_narrow = len(places) > MOST_IN_ONE_COLUMN
    columns = 2 if is_narrow else 1
    rows, width = ceil(len(places) / columns), (WIDTH - 24) / columns
    pitch, line = (width - 16) / (rounds + 2), 44 if is_narrow else 58
    canvas, size = Canvas((rows + 1) * line + 24), min(line * 0.58, pitch * 0.52)
    for column, centre in enumerate(spread(columns, width)):
        first, *cells, last = spread(rounds + 2, pitch, centre)
        headings = [
            _("player"),
            *(str(n) if is_narrow else _("round {number}", number=n) for n in range(1, rounds + 1)),
            _("wins"),
        ]
        for x, heading in zip([first, *cells, last], headings, strict=True):
            canvas.text((x, 12 + line / 2), heading, size, palette.FAINT, fit=pitch - 6)
        for row, place in enumerate(places[column * rows : (column + 1) * rows]):
            y = 12 + (row + 1.5) * line
            canvas.box((centre, y), width - 12, line - 5, palette.PANEL, radius=10)
            canvas.badge((first, y), line * 0.39, letter(place.seeding), palette.PAPER)
            for x, matches in zip(cells, tournament.rounds, strict=False):
                text, colour = _cell(matches, place.seeding, is_narrow=is_narrow)
                canvas.text((x, y), text, size, colour, fit=pitch - 6)
            canvas.text((last, y), numbers.points(place.points), size * 1.1, palette.GOLD)
    told = (f"{letter(place.seeding)}: {numbers.points(place.points)}." for place in places)
    return canvas.picture(" ".join([_("Each player's wins so far."), *told]))


def _cell(matches: tuple[Match, ...], seeding: int, *, is_narrow: bool) -> tuple[str, str]:
    match = next((match for match in matches if seeding in match.seedings), None)
    if match is None:
        return "·" if is_narrow else _("away"), palette.FAINT
    rival = match.rival_of(seeding)
    if rival is None:
        return "+" if is_narrow else _("no rival"), palette.FAINT
    if not match.results:
        return letter(rival) if is_narrow else _("v {rival}", rival=letter(rival)), palette.PAPER
    text, sign, colour = _MARKS[int(2 * match.by_seeding[seeding].points)]
    return sign + letter(rival) if is_narrow else _(text, rival=letter(rival)), colour


def _bracket(tournament: Tournament) -> Picture:
    """A large bracket closes in on the final from both sides."""
    levels = tournament.bracket()
    while len(levels) <= tournament.length:
        levels.append([None] * (len(levels[-1]) // 2))
    champions = standings.champions(tournament)
    # A walkover can carry someone who never came to the end, and the title is not theirs.
    levels[-1] = [seeding if seeding in champions else None for seeding in levels[-1]]
    sides = 1 if len(levels[0]) <= MOST_ON_ONE_SIDE else 2
    leaves, columns = len(levels[0]) // sides, sides * tournament.length + 1
    line = max(32, min(64, 560 // leaves))
    canvas, across = Canvas(leaves * line + 32), spread(columns, (WIDTH - 20) / columns)

    def at(level: int, slot: int) -> Point:
        on_a_side = len(levels[level]) / sides
        side, place = divmod(slot, on_a_side)
        x = across[columns - 1 - level if side else level]
        return x, 16 + leaves * line * (place + 0.5) / max(1, on_a_side)

    for level, seedings in enumerate(levels):
        for slot, seeding in enumerate(seedings):
            if level == 0 and seeding is None:
                continue
            (x, y), is_final = at(level, slot), level == tournament.length
            onward = None if is_final else levels[level + 1][slot // 2]
            is_through = seeding is not None and seeding == onward
            if not is_final:
                to_x, to_y = at(level + 1, slot // 2)
                path = [(x, y), ((x + to_x) / 2, y), ((x + to_x) / 2, to_y), (to_x, to_y)]
                canvas.line(path[: 4 if is_through or onward is None else 3], *_edge(is_through))
            is_gold = seeding in champions and not is_through
            is_out = (
                seeding is not None
                and not is_through
                and (tournament.is_finished or tournament.is_knocked_out(seeding))
            )
            fill = palette.GOLD if is_gold else palette.MUTED if is_out else palette.PAPER
            if seeding is None:
                canvas.disc((x, y), line * 0.45, palette.PANEL, palette.FAINT, 2)
            else:
                canvas.badge((x, y), line * (0.585 if is_final else 0.45), letter(seeding), fill)
    told = (
        _(
            "Round {number}: {matches}.",
            number=number,
            matches=", ".join(_told(m) for m in matches if None not in m.seedings),
        )
        for number, matches in enumerate(tournament.rounds, 1)
    )
    return canvas.picture(" ".join([_("The bracket."), *told]))


def _edge(is_through: bool) -> tuple[str, int]:
    return (palette.GOLD, 5) if is_through else (palette.FAINT, 2)


def _told(match: Match) -> str:
    one, other = (letter(seeding) for seeding in match.seedings if seeding is not None)
    if not match.results:
        return _("{one} v {other}", one=one, other=other)
    if match.winner is None:
        return _("{one} and {other} are both out", one=one, other=other)
    winner, loser = (one, other) if match.winner == match.seedings[0] else (other, one)
    return _("{winner} beat {loser}", winner=winner, loser=loser)
