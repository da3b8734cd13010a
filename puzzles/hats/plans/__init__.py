"""A team's plan: its sentences, its rules, and its grade on every deal. See docs/strategies.md."""
