"""A package, so that a process stops its stage and its browser as it leaves this folder."""
