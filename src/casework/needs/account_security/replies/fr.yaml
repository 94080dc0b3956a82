need_account.security: Connexion ou sécurité du compte
specialist_security: >-
  Pour protéger votre compte, un spécialiste s'occupe des identifiants et de la sécurité. N'écrivez aucun mot de
  passe ici.
