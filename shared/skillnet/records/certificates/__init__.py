"""Certificates and the evidence behind them."""
