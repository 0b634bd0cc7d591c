"""What a round asks of a person. Each kind of requirement has a module, listed in `kinds`."""
