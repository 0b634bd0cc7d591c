"""Learners report a written lesson; its author looks it over, and may withdraw it."""
