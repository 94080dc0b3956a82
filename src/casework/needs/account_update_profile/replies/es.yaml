need_account.update_profile: Actualizar mis datos
what_name: ¿Qué nombre quieres que se muestre? Escríbelo completo, tal como debe aparecer.
same_name: Tu nombre visible ya es «{{ name }}».
name_changed: Hecho. Tu nombre visible es ahora «{{ done[0].name }}».
why_bad_name: Ese nombre es demasiado largo o tiene caracteres que no puedo mostrar.
