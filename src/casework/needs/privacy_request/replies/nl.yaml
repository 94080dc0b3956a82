need_privacy.request: Mijn persoonsgegevens
specialist_privacy: Verzoeken over persoonsgegevens behandelt een specialist.
