"""The button ids of /leaderboard."""

from bot.screens.ids import join

TOPIC = "board"
ANYONE = 0
"""The viewer of a leaderboard that everyone is to get their own copy of."""
IN = "in"
"""In a leaderboard's id: the season comes next, and then the board."""
SHEET = "sheet"


def sheet(board: str, season: int) -> str:
    return join(TOPIC, SHEET, board, season)


def leaderboard(viewer_id: int, *board_season_and_page: object) -> str:
    return join(TOPIC, viewer_id, *board_season_and_page)
