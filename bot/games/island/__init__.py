"""The screens of the blue-eyed island."""
