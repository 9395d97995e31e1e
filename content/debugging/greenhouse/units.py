"""Temperature conversions."""


def fahrenheit_to_celsius(degrees):
    return round((float(degrees) - 32) * 5 / 9, 1)
