"""/daily, and its buttons."""
