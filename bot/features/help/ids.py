"""The button ids of /help, besides those in screens/ids.py."""

COMMANDS = "commands"
