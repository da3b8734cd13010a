"""The other button ids of /help are in screens/ids.py."""

COMMANDS = "commands"
