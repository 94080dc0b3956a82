need_marketing.unsubscribe: Stop marketing mail
