need_account.update_profile: Atualizar os meus dados
what_name: Que nome quer que seja mostrado? Escreva-o por inteiro, tal como deve aparecer.
same_name: O seu nome de exibição já é «{{ name }}».
name_changed: Feito. O seu nome de exibição é agora «{{ done[0].name }}».
why_bad_name: Esse nome é demasiado longo ou tem caracteres que não podemos mostrar.
