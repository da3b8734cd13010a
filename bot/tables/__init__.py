"""Runs lobbies, moves, deadlines and records for any game. It knows no game and no feature.

lobby.py, planning.py and play.py are pure: a table in, a table out, or a PuzzleError that tells
the player why not. service.py runs each such step in one transaction. It may import store/ and
runtime/.
"""
