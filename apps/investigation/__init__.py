"""The investigation game: a co-operative search through twenty days of summer."""
