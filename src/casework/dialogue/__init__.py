"""Holds a conversation: what is open in it, what a message calls for, and doing that."""
