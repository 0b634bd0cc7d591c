"""How many attempts an exercise gives."""

from skillnet.courses.modules import Exercise


def attempts_allowed(published: Exercise) -> int:
    """The author's number, unless that many would let a learner try every option."""
    # Loaded here, so that the authors' other routes start without all the exercise types.
    from skillnet.exercises import registry

    most = registry.stored(published.type, published.content, published.solution).most_attempts
    return min(published.max_attempts, most or published.max_attempts)
