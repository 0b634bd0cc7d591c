"""Refreshers: a few questions a day on the rules of the courses that a person has finished."""
