"""Settings, URLs, the embedded database and the one wiring point."""
