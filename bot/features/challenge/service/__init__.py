"""Makes each week's challenge, and stores its entries, teams and posts."""
