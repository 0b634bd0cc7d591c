"""A learner's way through a topic: pre-test, lesson, check, mastery."""
