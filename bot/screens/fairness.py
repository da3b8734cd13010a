"""Shows the seal and the seed, as the small print of a board."""

from bot.screens import words
from puzzles.chance import seal
from puzzles.language import _


def small_print(seed: str, *, is_over: bool) -> str:
    return words.lines(
        _("-# 🔒 Proof that nobody can rig the luck: Seal {digits}", digits=seal(seed)),
        _("-# Seed {digits}", digits=seed) if is_over else None,
    )
