"""The game contract and all that runs a game without Django, a clock or a database."""
