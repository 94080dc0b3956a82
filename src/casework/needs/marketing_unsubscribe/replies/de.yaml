need_marketing.unsubscribe: Werbe-E-Mails abbestellen
