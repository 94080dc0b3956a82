need_subscription.skip: Die nächste Verlängerung aussetzen
