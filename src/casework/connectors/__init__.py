"""Adapters from outside systems to the ports in `contracts`."""
