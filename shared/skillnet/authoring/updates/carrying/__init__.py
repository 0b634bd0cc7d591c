"""Carrying a topic's facts and questions over to a new version of its manual. Pure."""
