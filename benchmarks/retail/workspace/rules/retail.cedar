@policy("POL-RET-001#2")
@auto
permit (principal, action in [
    Action::"cancel_pending_order", Action::"modify_pending_order_address",
    Action::"modify_pending_order_items", Action::"modify_pending_order_payment",
    Action::"return_delivered_order_items", Action::"exchange_delivered_order_items"
], resource);

@policy("POL-RET-001#7")
@auto
permit (principal, action == Action::"modify_user_address", resource);

@policy("POL-RET-001#2")
@reason("not_pending")
forbid (principal, action in [
    Action::"cancel_pending_order", Action::"modify_pending_order_address",
    Action::"modify_pending_order_items", Action::"modify_pending_order_payment"
], resource)
unless { context.status == "pending" };

@policy("POL-RET-001#2")
@reason("not_delivered")
forbid (principal, action in [
    Action::"return_delivered_order_items", Action::"exchange_delivered_order_items"
], resource)
unless { context.status == "delivered" };

@policy("POL-RET-001#3")
@reason("reason_not_accepted")
forbid (principal, action == Action::"cancel_pending_order", resource)
unless { ["no longer needed", "ordered by mistake"].contains(context.reason) };

@policy("POL-RET-001#4")
@reason("method_not_on_profile")
forbid (principal, action in [
    Action::"modify_pending_order_items", Action::"modify_pending_order_payment",
    Action::"return_delivered_order_items", Action::"exchange_delivered_order_items"
], resource)
unless { context.method_on_profile };

@policy("POL-RET-001#4")
@reason("gift_card_too_low")
forbid (principal, action in [
    Action::"modify_pending_order_items", Action::"modify_pending_order_payment",
    Action::"exchange_delivered_order_items"
], resource)
when { context.gift_card && context.balance < context.to_pay };

@policy("POL-RET-001#4")
@reason("same_method")
forbid (principal, action == Action::"modify_pending_order_payment", resource)
when { context.method_paid_for_order };

@policy("POL-RET-001#5")
@reason("not_another_variant")
forbid (principal, action in [
    Action::"modify_pending_order_items", Action::"exchange_delivered_order_items"
], resource)
unless { context.other_variants };

@policy("POL-RET-001#5")
@reason("out_of_stock")
forbid (principal, action in [
    Action::"modify_pending_order_items", Action::"exchange_delivered_order_items"
], resource)
unless { context.in_stock };

@policy("POL-RET-001#6")
@reason("refund_method")
forbid (principal, action == Action::"return_delivered_order_items", resource)
unless { context.method_paid_for_order || context.gift_card };
