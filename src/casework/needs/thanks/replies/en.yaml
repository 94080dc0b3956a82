welcome: You're welcome. Write again whenever you need anything.
