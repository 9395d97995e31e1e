import unittest

from report import hottest, read_log


class ReportTest(unittest.TestCase):
    def test_every_line_is_read(self):
        days = [day for day, _ in read_log("Mon,68\nTue,77")]
        self.assertEqual(days, ["Mon", "Tue"])

    def test_a_mild_week(self):
        log = "Mon,68\nTue,77\nWed,59"
        self.assertEqual(hottest(log), ("Tue", 25.0))

    def test_a_heatwave(self):
        log = "Mon,95\nTue,104\nWed,86"
        self.assertEqual(hottest(log), ("Tue", 40.0))

    def test_half_degrees_count(self):
        log = "Mon,77.0\nTue,77.5"
        self.assertEqual(hottest(log), ("Tue", 25.3))
