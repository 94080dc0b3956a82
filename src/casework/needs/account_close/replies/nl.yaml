need_account.close: Mijn account opheffen
specialist_account: Zo'n wijziging van je account doet een specialist. Er is tot nu toe niets veranderd.
