"""Help while learning: a word explained where it stands, and questions put to the manuals."""
