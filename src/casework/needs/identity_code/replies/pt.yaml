need_identity.code: Receber um código que não chegou
