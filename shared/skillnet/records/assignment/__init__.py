"""The rules that put people on courses, and the changes to people that they follow."""
