"""What is stored, and how it is folded."""
