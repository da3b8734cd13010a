"""What logicians learn from each other about their hats.

knowing.py says who knows on which deals. dialogue.py plays out a list of statements, and talking.py
plays out rounds of naming hats.
"""
