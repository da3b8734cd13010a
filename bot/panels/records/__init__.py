"""A puzzle's two record boards, for the weekly challenge, posed puzzles and the open rungs."""
