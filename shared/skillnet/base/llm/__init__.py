"""The one interface to language and embedding models."""
