"""The compliance matrix, and reminders."""
