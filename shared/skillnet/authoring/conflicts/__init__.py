"""Keeping an admin from approving or overwriting a change that they have not seen."""
