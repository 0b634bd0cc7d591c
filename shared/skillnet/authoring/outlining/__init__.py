"""Dividing a manual into topics by code, along its headings, at most eight rules to each."""
