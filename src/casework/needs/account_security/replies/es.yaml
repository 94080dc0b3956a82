need_account.security: Acceso o seguridad de la cuenta
specialist_security: >-
  Para proteger tu cuenta, de los datos de acceso y la seguridad se encarga un especialista. No escribas aquí ninguna
  contraseña.
