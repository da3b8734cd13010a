"""Configures, starts, checks, backs up and watches the bot. It may import all but cli.py."""
