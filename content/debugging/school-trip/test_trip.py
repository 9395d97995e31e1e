import unittest

from trip import plan_trip


class TripTest(unittest.TestCase):
    def test_everyone_gets_a_seat(self):
        plan = plan_trip(pupils=46, teachers=4)
        self.assertEqual(plan["buses"], 4)

    def test_no_empty_bus_is_booked(self):
        plan = plan_trip(pupils=30, teachers=2)
        self.assertEqual(plan["buses"], 2)

    def test_each_bus_is_paid_for(self):
        plan = plan_trip(pupils=20, teachers=2)
        self.assertEqual(plan["cost"], plan["buses"] * 120)

    def test_teachers_need_seats_too(self):
        alone = plan_trip(pupils=16, teachers=0)
        joined = plan_trip(pupils=16, teachers=16)
        self.assertGreater(joined["buses"], alone["buses"])
