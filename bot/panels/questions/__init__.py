"""Shows a question from the bank, for the daily and for club nights."""
