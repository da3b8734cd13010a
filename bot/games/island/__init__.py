"""The blue-eyed island: its commands, screens and pictures."""
