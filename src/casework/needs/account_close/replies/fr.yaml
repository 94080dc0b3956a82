need_account.close: Fermer mon compte
specialist_account: >-
  Un spécialiste s'occupe de ce type de modification du compte. Rien n'a été modifié pour l'instant.
