"""A practice attempt and a race, as frozen records with pure rules."""
