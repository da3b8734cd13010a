"""The screens on which a plan is written and graded."""
