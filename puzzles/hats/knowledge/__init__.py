"""What logicians learn from each other about their hats.

knowing.py says what a seat can tell on which deals. dialogue.py plays out a list of statements,
settling.py finds one more that leaves one answer, and talking.py plays out rounds of naming hats.
"""
