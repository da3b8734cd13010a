"""The screens of Penney's game and its analysis."""
