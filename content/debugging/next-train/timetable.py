"""Finds the next train in a sorted timetable."""

from clock import minutes


def next_train(departures, now):
    """The first departure at or after now, or None."""
    low, high = 0, len(departures)
    while low < high:
        middle = (low + high) // 2
        if minutes(departures[middle]) < minutes(now):
            low = middle
        else:
            high = middle
    return departures[low] if low < len(departures) else None
