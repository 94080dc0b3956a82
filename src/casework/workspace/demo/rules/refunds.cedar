// Amounts are in minor units. A money limit is 0 for a call in any other currency.

@policy("POL-REF-017#3")
@auto
permit (principal, action == Action::"refund_payment", resource)
when { context.basis == "duplicate" && context.case_total <= context.limits.auto_refund };

@policy("POL-REF-017#3")
@approver("tier2")
permit (principal, action == Action::"refund_payment", resource)
when { context.basis == "duplicate" && context.case_total > context.limits.auto_refund };

@policy("POL-REF-017#3")
@auto
permit (principal, action == Action::"refund_payment", resource)
when { context.basis == "cancellation" && context.case_total <= context.limits.auto_refund };

@policy("POL-REF-017#3")
@approver("tier2")
permit (principal, action == Action::"refund_payment", resource)
when { context.basis == "cancellation" && context.case_total > context.limits.auto_refund };

@policy("POL-REF-017#5")
@approver("payments")
permit (principal, action == Action::"refund_payment", resource)
when { context.basis == "request" && context.amount <= context.refundable };

@policy("POL-REF-017#5")
@reason("refund_window")
forbid (principal, action == Action::"refund_payment", resource)
when { context.basis == "request" && context.days_since_payment > context.limits.refund_window_days };

@policy("POL-REF-017#6")
@reason("disputed")
forbid (principal, action == Action::"refund_payment", resource)
when { context.disputed };
