"""/help: what there is to play."""
