"""The account of a manual's rules: each is tested, taught, or left out by a named person."""
