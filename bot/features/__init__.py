"""One folder for each feature, with the same few modules. A large one is a package.

feature.py   registers it, and is all that app.py imports
commands.py  reads options and button ids, calls the service and replies; it alone imports discord
service.py   opens transactions; it alone imports the store
rules.py     frozen records and pure functions on them
screens.py   records in, text, buttons and pictures out
ids.py       the text of its button ids

A feature may import games/ and all below it. Only announcements, help, leaderboard, night,
open_games and privacy may import any other feature. Puzzles may import strategy, whose plans and
contests it uses, and the daily may import riddles.
"""
