"""The Dog's rules, D1 to D25."""
