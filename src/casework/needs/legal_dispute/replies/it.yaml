need_legal.dispute: Una contestazione o una questione legale
specialist_dispute: Mi dispiace che si sia arrivati a questo. Delle contestazioni e delle questioni legali si occupa uno specialista.
