need_marketing.unsubscribe: Deixar de receber publicidade
