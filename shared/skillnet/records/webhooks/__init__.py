"""Telling an organisation's other systems what happened in the training record.

`events` writes a delivery in the transaction of what happened. The sweeper has `sending` post it.
"""
