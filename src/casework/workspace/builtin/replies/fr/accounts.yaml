what_name: Quel nom souhaitez-vous afficher ? Écrivez-le en entier, tel qu'il doit apparaître.
same_name: Votre nom affiché est déjà « {{ name }} ».
name_changed: C'est fait. Votre nom affiché est maintenant « {{ done[0].name }} ».
specialist_account: >-
  Un spécialiste s'occupe de ce type de modification du compte. Rien n'a été modifié pour l'instant.
specialist_security: >-
  Pour protéger votre compte, un spécialiste s'occupe des identifiants et de la sécurité. N'écrivez aucun mot de
  passe ici.
specialist_privacy: Un spécialiste s'occupe des demandes sur les données personnelles.
specialist_dispute: >-
  Je suis désolé que nous en soyons là. Un spécialiste s'occupe des litiges et des questions juridiques.
