"""Stores nights, their teams' threads and saved programmes."""
