why_refused_before: A colleague has already decided on this, so only a person can look at it again.
why_out_of_stock: We don't have enough of that one in stock.
why_final_sale: A final sale item cannot be returned or exchanged.
why_vip_window: >-
  As a VIP customer you can send items back within {{ limits.vip_window_days }} days of delivery, and that has
  passed.
why_changed: The records changed while it was waiting, so a person needs to look at them first.
why_failed: Our system refused it.
why_over_limit: It is beyond what I may do by myself.
why_no_rule: It is not something that I may decide.
why_not_found: I can't find it on your account.
why_more_than_left: That is more than is left to refund.
why_order_shipped: Order {{ subject }} has already shipped.
why_order_cancelled: Order {{ subject }} is already cancelled.
why_not_returnable: Those items have not been delivered, or are already being sent back.
why_edited_since: It has been changed since I looked.
why_plan_not_offered: That plan is not one that I can offer.
why_subscription_ending: That subscription is already cancelled.
why_refund_window: Refunds can be requested within {{ limits.refund_window_days }} days of the payment, and this one is older.
why_return_window: Items can be sent back within {{ limits.return_window_days }} days of delivery, and that has passed.
why_disputed: A payment for it is disputed with your bank, and the bank's decision settles it.
why_not_refundable: That payment is not one that I can refund from here.
why_bad_amount: That amount does not fit the payment.
why_made_good: Those items have already been refunded or replaced, or are on their way back.
why_bad_items: Those items do not match the order.
why_subscription_managed: That subscription has special terms, so only a person can change it.
why_too_old: It may be older than the orders that I can see.
why_by_hand: Only a colleague can make that change.
why_needs_review: A colleague has to look at this order first.
why_order_packing: Order {{ subject }} may already be being packed.
why_other_country: That is not a whole address in the country that the order is going to.
why_price_window: >-
  We refund a price drop within {{ limits.price_window_days }} days of the order, and that has passed.
why_code_window: >-
  A forgotten code can be applied within {{ limits.code_window_days }} days of the order, and that has passed.
why_return_not_open: >-
  That return is no longer open.
why_other_price: >-
  That variant has another price, which a colleague has to settle.
