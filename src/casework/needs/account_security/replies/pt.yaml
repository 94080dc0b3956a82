need_account.security: Acesso ou segurança da conta
specialist_security: >-
  Para proteger a sua conta, os dados de acesso e a segurança são tratados por um especialista. Não escreva aqui
  nenhuma senha.
