"""Every role that can be dealt. A new family's module is added here; a new role needs nothing."""

from apps.dogvillage.rules.hotpot.role import Family, Role
from apps.dogvillage.rules.roles import (
    assassins,
    bats,
    cupids,
    diviners,
    dolls,
    duelists,
    escapers,
    foxes,
    guards,
    madmen,
    manias,
    necromancers,
    ogres,
    priests,
    quiz,
    revivers,
    scanners,
    tengu,
    vampires,
    villagers,
    wizards,
    wolves,
)

_VILLAGE = (villagers, diviners, necromancers, revivers, priests, guards, assassins, scanners, wizards, dolls)
_OTHERS = (escapers, wolves, madmen, foxes, cupids, quiz, vampires, bats, ogres, duelists, tengu, manias)

ROLES: dict[str, Role] = {role.key: role for module in (*_VILLAGE, *_OTHERS) for role in module.ROLES}
FAMILIES: dict[str, Family] = {role.family.key: role.family for role in ROLES.values()}
