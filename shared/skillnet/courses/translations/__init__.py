"""A course in other languages: its texts cut into segments, and what is approved for each."""
