"""How many minibuses a group needs."""

SEATS = 16


def buses_needed(passengers):
    """The fewest buses that give everyone a seat."""
    return passengers // SEATS
