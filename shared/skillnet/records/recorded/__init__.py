"""Training done elsewhere: earlier completions, classroom sessions and outside licences."""
