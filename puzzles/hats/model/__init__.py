"""What a hat puzzle is: its seats, hats, sight, deals and goal."""
