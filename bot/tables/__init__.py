"""Lobbies, moves, deadlines and replays, for any game.

lobby.py, planning.py and play.py are pure: a table in, a table out, or a PuzzleError that tells
the player why not. service.py runs each such step in one transaction.
"""
