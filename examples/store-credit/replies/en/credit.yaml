credit_given: Sorry that {{ done[0].order_id }} was late. I've added {{ done[0].amount|money }} of store credit to your account.
why_already_credited: That order has already been credited.
