"""Carrying a node's facts and questions over to a new version of its manual. Pure."""
