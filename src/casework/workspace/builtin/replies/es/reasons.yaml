why_refused_before: Un compañero ya ha tomado una decisión sobre esto, así que solo una persona puede revisarlo.
why_out_of_stock: No tenemos suficientes existencias de esa variante.
why_final_sale: Un artículo de venta final no se puede devolver ni cambiar.
why_vip_window: >-
  Como cliente VIP puedes devolver artículos en los {{ limits.vip_window_days }} días siguientes a la entrega, y el
  plazo ha pasado.
why_changed: Los datos cambiaron durante la espera, así que antes debe verlos una persona.
why_failed: Nuestro sistema lo ha rechazado.
why_over_limit: Supera lo que puedo hacer por mi cuenta.
why_no_rule: No es algo que yo pueda decidir.
why_not_found: No lo encuentro en tu cuenta.
why_more_than_left: Es más de lo que queda por reembolsar.
why_order_shipped: El pedido {{ subject }} ya se ha enviado.
why_order_cancelled: El pedido {{ subject }} ya está cancelado.
why_not_returnable: Esos artículos no se han entregado o ya están en devolución.
why_edited_since: Ha cambiado desde que lo consulté.
why_plan_not_offered: No puedo ofrecerte ese plan.
why_subscription_ending: Esa suscripción ya está cancelada.
why_refund_window: >-
  El reembolso puede pedirse en los {{ limits.refund_window_days }} días siguientes al pago, y este es anterior.
why_return_window: >-
  Los artículos pueden devolverse en los {{ limits.return_window_days }} días siguientes a la entrega, y el plazo ha
  pasado.
why_disputed: Uno de los pagos está en disputa con tu banco, y es el banco quien decide.
why_not_refundable: No puedo reembolsar ese pago desde aquí.
why_bad_amount: Ese importe no corresponde al pago.
why_made_good: Esos artículos ya se han reembolsado o sustituido, o están en devolución.
why_bad_items: Esos artículos no coinciden con el pedido.
why_subscription_managed: Esa suscripción tiene condiciones especiales, así que solo puede cambiarla una persona.
why_too_old: Puede que sea anterior a los pedidos que puedo ver.
why_by_hand: Solo un compañero puede hacer ese cambio.
why_needs_review: Un compañero tiene que revisar antes este pedido.
why_order_packing: Puede que el pedido {{ subject }} ya se esté empaquetando.
why_other_country: No es una dirección completa del país al que va el pedido.
why_price_window: >-
  Reembolsamos una bajada de precio en los {{ limits.price_window_days }} días siguientes al pedido, y ese plazo ha pasado.
why_code_window: >-
  Un código olvidado se puede aplicar en los {{ limits.code_window_days }} días siguientes al pedido, y ese plazo ha pasado.
why_return_not_open: >-
  Esa devolución ya no está abierta.
why_other_price: >-
  Esa variante tiene otro precio, y eso debe resolverlo un compañero.
