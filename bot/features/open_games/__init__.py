"""/games: finding and ending what is open."""
