need_privacy.request: Mes données personnelles
specialist_privacy: Un spécialiste s'occupe des demandes sur les données personnelles.
