"""Requests to addresses that an organisation types in. They need the `outbound` layer."""
