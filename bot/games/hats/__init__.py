"""The screens of hat games."""
