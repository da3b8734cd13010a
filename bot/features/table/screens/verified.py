"""`oddhat verify` prints the parts of a record that only the game's board can confirm."""

from bot.screens import user_text, words
from bot.screens.game import AnyScreen
from bot.tables.game_record import takes_bots_as_given
from bot.tables.table import Table
from puzzles.chance import seal
from puzzles.game import Outcome

AS_GIVEN = (
    "The bots' moves are taken as given, since this record has no plan to check them by: theirs "
    "was a secret, or is from version 0.2.0. Every deal follows from the seed."
)
COMPARE = (
    "Compare the players, settings, picks, score and seal with the game's board. The seed cannot "
    "prove who played or what they chose, so this is that game only if they all match."
)


def in_plain_text(screen: AnyScreen, table: Table) -> str:
    outcomes = table.game.outcomes(table.state)
    has_bots = any(move.by_bot or table.seats[move.seat].is_bot for move in table.moves)
    lines = [
        AS_GIVEN
        if has_bots and takes_bots_as_given(table)
        else f"All {len(table.moves)} steps follow from the seed.",
        f"Game: {screen.title}",
        f"Settings: {user_text.unescaped(screen.terms(table.settings))}",
        *(_seat(screen, table, seat, outcome) for seat, outcome in enumerate(outcomes)),
        *screen.outcome(table.game.view(table.state, None)),
        f"Seal: {seal(table.seed)}",
        COMPARE,
    ]
    return words.lines(*map(_printable, lines))


def _seat(screen: AnyScreen, table: Table, seat: int, outcome: Outcome) -> str:
    player = table.seats[seat].player
    name = (player.name or "Someone") if player else "Bot"
    moves = [
        screen.told(move.move) + (" by a bot" if move.by_bot and player else "")
        for move in table.moves
        if move.seat == seat
    ]
    return f"Seat {seat + 1}: {name} ({outcome}). Moves: {', '.join(moves) or 'none'}"


def _printable(line: str) -> str:
    """A name in a file must not be able to add a line, or send the terminal a command."""
    return "".join(letter if letter.isprintable() else " " for letter in user_text.in_full(line))
