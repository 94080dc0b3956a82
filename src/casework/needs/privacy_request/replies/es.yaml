need_privacy.request: Mis datos personales
specialist_privacy: De las solicitudes sobre datos personales se encarga un especialista.
