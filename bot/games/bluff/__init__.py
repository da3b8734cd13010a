"""Shows Bluff, with hats or with dice."""
