"""Tokens with which an organisation's other systems call the API."""
