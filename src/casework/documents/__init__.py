"""Reading customers' PDFs and pictures into claims, and checking those against the ledger."""
