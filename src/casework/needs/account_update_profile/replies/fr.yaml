need_account.update_profile: Modifier mes informations
what_name: Quel nom souhaitez-vous afficher ? Écrivez-le en entier, tel qu'il doit apparaître.
same_name: Votre nom affiché est déjà « {{ name }} ».
name_changed: C'est fait. Votre nom affiché est maintenant « {{ done[0].name }} ».
why_bad_name: Ce nom est trop long, ou contient des caractères que nous ne pouvons pas afficher.
