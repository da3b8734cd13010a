"""Each feature has a folder, with the same few modules. A large module is a package.

feature.py   registers it, with the services that assembly.py hands in
commands.py  reads options and button ids, calls the service and replies; it alone imports discord
service.py   opens transactions, and decides who may do what; it alone imports the store
rules.py     has frozen records, and pure functions on them
screens.py   turns records into text, buttons and pictures
ids.py       has the text of its button ids

A feature may import panels/ and all below it, so what several features show belongs there. Only
the features that gather import another: announcements, help, leaderboard, night and puzzles.
pyproject.toml lists each of those imports by name.
"""
