"""The append-only event log, and the proof that it is whole."""
