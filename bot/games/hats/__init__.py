"""Hat games: their commands, screens and pictures."""
