need_billing.duplicate_charge: Me han cobrado dos veces
need_billing.explain_charge: Entender un cargo
need_billing.unrecognised_charge: Un cargo que no reconozco
need_billing.invoice_copy: Obtener una factura o un recibo
need_refund.request: Pedir un reembolso
need_refund.status: Consultar un reembolso
need_order.status: Seguir un pedido
need_order.missing: Algo no ha llegado
need_order.cancel: Cancelar un pedido
need_order.change_address: Cambiar la dirección de entrega
need_order.change: Cambiar los artículos de un pedido
need_order.return: Devolver un artículo
need_order.exchange: Cambiar un artículo recibido
need_order.damaged: Un artículo dañado o equivocado
need_subscription.status: Consultar mi suscripción
need_subscription.cancel: Cancelar mi suscripción
need_subscription.change_plan: Cambiar de plan
need_account.update_profile: Actualizar mis datos
need_account.security: Acceso o seguridad de la cuenta
need_account.close: Cerrar mi cuenta
need_privacy.request: Mis datos personales
need_legal.dispute: Una disputa o un asunto legal
need_question: Una pregunta general
