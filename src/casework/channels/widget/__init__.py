"""The chat widget: the script that a page embeds, and the routes that it calls."""
