need_marketing.unsubscribe: Dejar de recibir publicidad
