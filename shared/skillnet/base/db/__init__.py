"""Connections, and transactions that see one tenant."""
