"""Each game has a folder for its commands, screens and pictures. The rules are in puzzles/.

Only commands.py imports discord, and nothing here imports the store. No game imports another,
except that penney and dice use duel, and logic paints hats as hats does.
"""
