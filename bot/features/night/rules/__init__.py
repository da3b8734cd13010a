"""A night's records, and pure functions on them."""
