"""Running scenarios through the real pipeline, against the sandbox."""
