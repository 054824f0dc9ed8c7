"""What is left of a condition once the truth is known."""

from apps.investigation.scenario.model import Condition

ALWAYS = Condition()


def given(truth: str | None, condition: Condition | None) -> Condition | None:
    """The condition without its terms on the truth: `ALWAYS` if no others remain, None if it cannot hold."""
    if condition is None:
        return ALWAYS
    if condition.truth and truth not in condition.truth:
        return None
    possible = tuple(left for each in condition.any if (left := given(truth, each)) is not None)
    if condition.any and not possible:
        return None
    rest = condition.model_copy(update={"truth": (), "any": () if any(map(is_sure, possible)) else possible})
    return ALWAYS if vars(rest) == vars(ALWAYS) else rest


def is_sure(condition: Condition | None) -> bool:
    """Whether what `given` returned always holds."""
    return condition is ALWAYS
