"""Background work, and the streams of events that it produces."""
