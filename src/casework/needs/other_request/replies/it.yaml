need_other.request: Una richiesta particolare
