@policy("ORDERS#1")
@approver("support")
permit (principal, action in [Action::"cancel_order", Action::"change_address", Action::"change_items"], resource);

@policy("ORDERS#1")
@approver("support")
permit (principal, action == Action::"refund_payment", resource)
when { ["cancellation", "removed_items"].contains(context.basis) };

@policy("ORDERS#2")
@approver("support")
permit (principal, action in [Action::"create_return", Action::"create_exchange"], resource);

@policy("ORDERS#2")
@reason("return_window")
forbid (principal, action in [Action::"create_return", Action::"create_exchange"], resource)
when { context.days_since_delivery > context.limits.return_window_days };
