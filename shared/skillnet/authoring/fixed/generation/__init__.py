"""Writing a static course from a manual, in seven steps."""
