"""The hot pot: a whole game, which knows nothing of the Dog's rules."""
