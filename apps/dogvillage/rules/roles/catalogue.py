"""Every role that can be dealt. A new family's module is added here; a new role needs nothing."""

from apps.dogvillage.rules.hotpot.role import Family, Role
from apps.dogvillage.rules.roles import (
    assassins,
    bats,
    cupids,
    dolls,
    duellists,
    foxes,
    fugitives,
    guards,
    madmen,
    mind_readers,
    mythomaniacs,
    necromancers,
    ogres,
    priests,
    quizmasters,
    revivers,
    seers,
    tengu,
    vampires,
    villagers,
    wizards,
    wolves,
)

_VILLAGE = (
    villagers,
    seers,
    necromancers,
    revivers,
    priests,
    guards,
    assassins,
    mind_readers,
    wizards,
    dolls,
)
_OTHERS = (
    fugitives,
    wolves,
    madmen,
    foxes,
    cupids,
    quizmasters,
    vampires,
    bats,
    ogres,
    duellists,
    tengu,
    mythomaniacs,
)

ROLES: dict[str, Role] = {role.key: role for module in (*_VILLAGE, *_OTHERS) for role in module.ROLES}
FAMILIES: dict[str, Family] = {role.family.key: role.family for role in ROLES.values()}
