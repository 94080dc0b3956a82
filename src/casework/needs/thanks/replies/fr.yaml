welcome: Je vous en prie. Écrivez-nous quand vous voulez.
