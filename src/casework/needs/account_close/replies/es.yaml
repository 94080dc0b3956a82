need_account.close: Cerrar mi cuenta
specialist_account: >-
  De ese tipo de cambio en la cuenta se encarga un especialista. Por ahora no se ha cambiado nada.
