"""The Monty Hall game: the example of docs/adding-a-game.md."""
