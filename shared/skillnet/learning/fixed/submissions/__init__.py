"""Answers to exercises: grading, the audit, marking and rewards."""
