need_marketing.unsubscribe: Ne plus recevoir d'e-mails publicitaires
