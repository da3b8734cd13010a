"""One bank of questions on which intuition fails, for the daily and for club nights."""
