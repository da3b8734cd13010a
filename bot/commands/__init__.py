"""Slash commands and buttons: read the options, call one thing, reply."""
