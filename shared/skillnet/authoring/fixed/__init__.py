"""Writing and publishing a fixed course's lessons."""
