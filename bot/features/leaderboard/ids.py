from bot.screens.ids import join

TOPIC = "board"
ANYONE = 0
"""With this as its viewer, a leaderboard gives everyone a copy of their own."""
IN = "in"
"""After this field of a leaderboard's id comes the season, and then the board."""
SHEET = "sheet"


def sheet(board: str, season: int) -> str:
    return join(TOPIC, SHEET, board, season)


def leaderboard(viewer_id: int, *board_season_and_page: object) -> str:
    return join(TOPIC, viewer_id, *board_season_and_page)
