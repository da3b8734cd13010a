"""The panel for solving a riddle, and what practice and a race put around it."""
