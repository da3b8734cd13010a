"""Holds the commands, screens and pictures of the blue-eyed island."""
