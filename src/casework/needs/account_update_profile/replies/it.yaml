need_account.update_profile: Aggiornare i miei dati
what_name: Quale nome vuoi che compaia sul profilo? Scrivilo per intero, proprio come vuoi che appaia.
same_name: Il nome sul tuo profilo è già «{{ name }}».
name_changed: Fatto. Ora il nome sul tuo profilo è «{{ done[0].name }}».
why_bad_name: Quel nome è troppo lungo, o contiene caratteri che non possiamo mostrare.
