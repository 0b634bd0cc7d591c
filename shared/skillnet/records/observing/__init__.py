"""Checklists on a course, and the observations in which people are watched against them."""
