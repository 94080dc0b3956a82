need_legal.dispute: Un litige ou une question juridique
specialist_dispute: >-
  Je suis désolé que nous en soyons là. Un spécialiste s'occupe des litiges et des questions juridiques.
