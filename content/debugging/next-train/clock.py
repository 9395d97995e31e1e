"""Times of day."""


def minutes(time):
    """Minutes since midnight: "7:30" is 450."""
    hour, minute = time.split(":")
    return int(hour) * 60 + int(minute)
