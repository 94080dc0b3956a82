what_name: Que nome quer que seja mostrado? Escreva-o por inteiro, tal como deve aparecer.
same_name: O seu nome de exibição já é «{{ name }}».
name_changed: Feito. O seu nome de exibição é agora «{{ done[0].name }}».
specialist_account: Esse tipo de alteração da conta é tratado por um especialista. Por agora nada foi alterado.
specialist_security: >-
  Para proteger a sua conta, os dados de acesso e a segurança são tratados por um especialista. Não escreva aqui
  nenhuma senha.
specialist_privacy: As solicitações sobre dados pessoais são tratadas por um especialista.
specialist_dispute: >-
  Lamento que se tenha chegado a isto. As contestações e as questões legais são tratadas por um especialista.
