"""Reads the greenhouse's log: lines such as "Mon,86"."""

from units import to_celsius


def read_log(text):
    """A (day, Fahrenheit) pair for each line."""
    readings = []
    for line in text.split():
        day, degrees = line.split(",")
        readings.append((day, degrees))
    return readings


def hottest(text):
    """The hottest day, and its temperature in Celsius."""
    day, degrees = max(read_log(text), key=lambda pair: pair[1])
    return day, to_celsius(degrees)
