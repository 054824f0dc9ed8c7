"""Nights in which every role of the two werewolf games is dealt, for looking at from the next chair."""

from apps.dogvillage.rules.roles.catalogue import ROLES

VILLAGES = -(-len(ROLES) // 19)


def villages(*, dealt_only=False):
    """Casts that hold every role between them, each with a wolf and three villagers to lose."""
    keys = [key for key, role in ROLES.items() if role.weight or not dealt_only]
    batches = [keys[start::VILLAGES] for start in range(VILLAGES)]
    return [f". wolf {' '.join(batch)} . . . *wolf" for batch in batches]
