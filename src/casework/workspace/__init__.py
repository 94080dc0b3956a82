"""An operator's folder of settings, policies, rules and replies, and its immutable releases."""
