@policy("PRICES#1")
@approver("support")
permit (principal, action == Action::"refund_payment", resource)
when { context.basis == "price_drop" };

@policy("PRICES#1")
@reason("price_window")
forbid (principal, action == Action::"refund_payment", resource)
when { context.basis == "price_drop" && context.days_since_order > context.limits.price_window_days };

@policy("PRICES#2")
@approver("support")
permit (principal, action == Action::"refund_payment", resource)
when { context.basis == "code" };

@policy("PRICES#2")
@reason("code_window")
forbid (principal, action == Action::"refund_payment", resource)
when { context.basis == "code" && context.days_since_order > context.limits.code_window_days };

@policy("PRICES#3")
@approver("support")
permit (principal, action in [Action::"refund_payment", Action::"issue_credit"], resource)
when { ["return", "exchange"].contains(context.basis) };

@policy("PRICES#3")
@approver("support")
permit (principal, action == Action::"cancel_return", resource);
