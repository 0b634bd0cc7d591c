"""Accounts, signing in, staff lists, and who may see or act for whom."""
