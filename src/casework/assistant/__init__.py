"""What a language model adds, where one is configured: it investigates, writes and translates."""
