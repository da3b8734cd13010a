"""Non-transitive dice: whichever die you pick, another one beats it."""
