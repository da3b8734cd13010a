"""The screens of the tour."""
