"""Puzzles for logicians, who learn their hats from what the others say that they know.

knowledge.py says who knows on which deals. dialogue.py plays out a list of statements, and
talking.py rounds of naming hats. generating.py makes fresh riddles, in the settings of settings.py,
and riddles.py is how one is stored. game.py is the live table, whose settings fresh_talks.py draws.
prospects.py plays out a talk on every deal at once.
"""
