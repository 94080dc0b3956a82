need_account.update_profile: Mijn gegevens wijzigen
what_name: Wat moet je weergavenaam worden? Schrijf hem voluit, precies zoals je hem wilt zien.
same_name: Je weergavenaam is al ‘{{ name }}’.
name_changed: Geregeld. Je weergavenaam is nu ‘{{ done[0].name }}’.
why_bad_name: Die naam is te lang, of bevat tekens die we niet kunnen tonen.
