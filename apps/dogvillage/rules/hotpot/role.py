"""What a role is made of. Rules ask for an ability or a trait, never for a role's name."""

from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from functools import cached_property
from typing import TypeVar

from apps.dogvillage.record.terms import Camp
from apps.kernel.text import Phrase


class Trait(Enum):
    """A plain fact about a role, which others' abilities or the rules ask about."""

    WOLF = auto()
    FOX = auto()
    PACK = auto()
    """A wolf of the wolves' room."""
    LATENT_WOLF = auto()
    """Counts as a real wolf before it wakes (D4)."""
    POOR_BITER = auto()
    """A pack of only these is asked whether to go on (D5)."""
    BARS_CLAIMANT = auto()
    """Whoever claims it may never vote for the Dog (D12)."""
    CURSED = auto()
    DISPELLED = auto()
    DIES_DIVINED = auto()
    SURVIVES_BITE = auto()
    ELUSIVE = auto()
    UNGUARDABLE = auto()
    HUNTED = auto()
    DREAM = auto()
    FAIRY = auto()
    DREAM_EATER = auto()
    DREAM_GUARD = auto()
    EXORCIST = auto()
    TENGU_PREY = auto()
    VAMPIRE = auto()
    QUIZMASTER = auto()
    HOUSE_SPIRIT = auto()
    DOLL = auto()
    DOLL_MASTER = auto()
    MYTHOMANIAC = auto()
    ADOPTS_CAMP = auto()
    FOLLOWS_FOXES = auto()
    NO_REVIVAL = auto()
    NO_POSSESSION = auto()
    NO_LAST_WORDS = auto()
    UNREADABLE = auto()
    BLURTS = auto()
    DEAF_TO_HOWLS = auto()
    DEAF_TO_WHISPERS = auto()
    HEARS_FOXES = auto()
    LISTED_AS_WHISPERER = auto()
    LISTED_AS_SLEEPWALKER = auto()
    LISTED_AS_MASON = auto()
    LISTED_AS_FOX = auto()
    LISTED_AS_FOX_CUB = auto()
    LISTED_AS_DOLL_MASTER = auto()


@dataclass(frozen=True)
class Ability:
    """Something that a role does. It keeps no state: whatever it must remember is an event."""


A = TypeVar("A", bound=Ability)


@dataclass(frozen=True)
class Reads(Ability):
    """How a role reads to each kind of diviner. With no `sex`, it reads as its player's."""

    seer: str = "human"
    necromancer: str = "human"
    mind: str = "normal"
    sex: str | None = None


@dataclass(frozen=True, eq=False)
class Family:
    """Its cap is the number of seats over `divisor` (H14). Every member `has` what the family has."""

    key: str
    name: Phrase
    camp: Camp
    divisor: float | None
    has: tuple[Ability | Trait, ...] = ()


@dataclass(frozen=True, eq=False)
class Role:
    key: str
    family: Family
    weight: int
    name: Phrase
    about: Phrase
    has: tuple[Ability | Trait, ...] = ()
    _: KW_ONLY
    shown_as: str | None = None
    """The role that it mistakes itself for."""
    fill_weight: int = 0
    """Its weight when a minimum is topped up (H12) or a plain villager is redrawn (H15)."""

    @cached_property
    def traits(self) -> frozenset[Trait]:
        return frozenset(each for each in (*self.has, *self.family.has) if isinstance(each, Trait))

    @cached_property
    def reads(self) -> Reads:
        return self.ability(Reads) or Reads()

    def abilities(self, kind: type[A]) -> list[A]:
        return [each for each in (*self.has, *self.family.has) if isinstance(each, kind)]

    def ability(self, kind: type[A]) -> A | None:
        """The role's own comes before its family's."""
        return next(iter(self.abilities(kind)), None)
