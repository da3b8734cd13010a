"""Reads and writes the text of a puzzle. See docs/puzzle-text.md.

reading.py turns typed text into an outline, stored.py does so for stored text, and validating.py
checks an outline and works out its rules.
"""
