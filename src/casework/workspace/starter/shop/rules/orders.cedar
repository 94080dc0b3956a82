@policy("ORDERS#1")
@approver("support")
permit (principal, action in [Action::"cancel_order", Action::"change_address", Action::"change_items"], resource);

// More units wait for a person even once the rule above is automatic.
@policy("ORDERS#1")
@approver("support")
permit (principal, action == Action::"change_items", resource)
when { context.adds_units };

@policy("ORDERS#1")
@approver("support")
permit (principal, action == Action::"refund_payment", resource)
when { ["cancellation", "removed_items"].contains(context.basis) };

@policy("ORDERS#2")
@approver("support")
permit (principal, action in [Action::"create_return", Action::"create_exchange"], resource);

// So does a dearer variant whose difference the store does not collect by itself.
@policy("ORDERS#2")
@approver("support")
permit (principal, action == Action::"create_exchange", resource)
when { context.price_difference > 0 && !context.billed };

@policy("ORDERS#2")
@reason("final_sale")
forbid (principal, action in [Action::"create_return", Action::"create_exchange"], resource)
when { context.final_sale };

@policy("ORDERS#2")
@reason("return_window")
forbid (principal, action in [Action::"create_return", Action::"create_exchange"], resource)
when { context.days_since_delivery > context.limits.return_window_days };
