"""Writing a fixed course from a manual, in seven steps."""
