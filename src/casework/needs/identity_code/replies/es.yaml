need_identity.code: Recibir un código que no ha llegado
