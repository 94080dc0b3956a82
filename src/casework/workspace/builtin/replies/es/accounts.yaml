what_name: ¿Qué nombre quiere que se muestre? Escríbalo completo, tal como debe aparecer.
same_name: Su nombre visible ya es «{{ name }}».
name_changed: Hecho. Su nombre visible es ahora «{{ done[0].name }}».
specialist_account: >-
  De ese tipo de cambio en la cuenta se encarga un especialista. Por ahora no se ha cambiado nada.
specialist_security: >-
  Para proteger su cuenta, de los datos de acceso y la seguridad se encarga un especialista. No escriba aquí ninguna
  contraseña.
specialist_privacy: De las solicitudes sobre datos personales se encarga un especialista.
specialist_dispute: >-
  Siento que se haya llegado a esto. De las disputas y los asuntos legales se encarga un especialista.
