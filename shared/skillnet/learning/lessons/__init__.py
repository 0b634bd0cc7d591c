"""Writing a lesson from a brief, and the language that lessons are written in."""
