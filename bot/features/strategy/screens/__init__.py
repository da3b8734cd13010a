"""The screens of the strategy ladder and of contests."""
