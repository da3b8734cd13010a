"""Holds what a server keeps across games: its settings, ratings, points, streaks and seasons.

It may import tables/, store/ and runtime/. rules.py, server.py and glicko.py do no I/O, so screens
may use them.
"""
