"""The live table for logicians: `/hats play mode: logic`, and any `talk:` puzzle."""
