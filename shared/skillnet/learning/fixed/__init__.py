"""Taking a fixed course: modules of lessons and exercises, the same for everyone."""
