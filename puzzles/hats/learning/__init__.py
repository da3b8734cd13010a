"""Learns a plan from examples of it being played. Nothing here reads a puzzle's goal."""
