"""A new version of a manual, and what it changes in a course."""
