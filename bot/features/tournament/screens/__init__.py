"""The screens of a tournament and of its matches."""
