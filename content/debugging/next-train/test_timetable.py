import unittest

from timetable import next_train

TRAINS = ["6:15", "7:30", "9:05", "12:40", "17:20"]


class TimetableTest(unittest.TestCase):
    def test_an_early_start(self):
        self.assertEqual(next_train(TRAINS, "5:00"), "6:15")

    def test_between_two_trains(self):
        self.assertEqual(next_train(TRAINS, "8:00"), "9:05")

    def test_just_in_time(self):
        self.assertEqual(next_train(TRAINS, "12:40"), "12:40")

    def test_the_last_train_has_gone(self):
        self.assertIsNone(next_train(TRAINS, "23:00"))
