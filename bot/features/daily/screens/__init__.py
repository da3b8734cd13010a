"""The daily on screen."""
