why_refused_before: Darüber hat unser Team bereits entschieden, daher kann nur ein Mensch es erneut prüfen.
