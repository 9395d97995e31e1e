"""Plans a school trip."""

from buses import buses_needed

PRICE_PER_BUS = 120


def plan_trip(pupils, teachers):
    """How many buses to book, and their cost."""
    buses = buses_needed(pupils + teachers)
    return {"buses": buses, "cost": buses * PRICE_PER_BUS}
