"""Casework: a support agent that investigates, acts within policy and proves the outcome."""
