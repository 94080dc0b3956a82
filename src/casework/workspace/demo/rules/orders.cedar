// The tools themselves require that the order has not shipped and that the customer confirmed.

@policy("POL-ORD-008#1")
@auto
permit (principal, action == Action::"cancel_order", resource);

@policy("POL-ORD-008#2")
@auto
permit (principal, action == Action::"change_address", resource);

@policy("POL-ORD-008#2")
@auto
permit (principal, action == Action::"change_items", resource)
when { !context.adds_units && (context.price_difference == 0 || context.refunded) };

@policy("POL-ORD-008#2")
@approver("payments")
permit (principal, action == Action::"change_items", resource)
when { context.adds_units || (context.price_difference != 0 && !context.refunded) };

@policy("POL-RET-021#1")
@auto
permit (principal, action in [Action::"create_return", Action::"create_exchange"], resource);

@policy("POL-RET-021#2")
@approver("payments")
permit (principal, action == Action::"create_exchange", resource)
when { context.price_difference > 0 && !context.billed };

// Where several rules forbid, the customer is given the first one's reason.
@policy("POL-RET-021#4")
@reason("final_sale")
forbid (principal, action in [Action::"create_return", Action::"create_exchange"], resource)
when { context.final_sale };

@policy("POL-RET-021#3")
@reason("vip_window")
forbid (principal, action in [Action::"create_return", Action::"create_exchange"], resource)
when { context.tier == "vip" && context.days_since_delivery > context.limits.vip_window_days };

@policy("POL-RET-021#1")
@reason("return_window")
forbid (principal, action in [Action::"create_return", Action::"create_exchange"], resource)
when { context.tier != "vip" && context.days_since_delivery > context.limits.return_window_days };
