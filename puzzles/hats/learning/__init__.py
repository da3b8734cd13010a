"""Learns a plan from examples of its play. Neither a question nor a plan depends on the goal."""
