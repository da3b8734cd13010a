"""The screens of /leaderboard and /profile."""
