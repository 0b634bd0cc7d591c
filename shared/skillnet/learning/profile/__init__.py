"""What a learner says about themselves, and what their reading shows."""
