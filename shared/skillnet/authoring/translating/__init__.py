"""Putting a course into another language: by a model, by hand or by spreadsheet, then approved."""
