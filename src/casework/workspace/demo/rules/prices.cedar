@policy("POL-PRC-030#1")
@auto
permit (principal, action == Action::"refund_payment", resource)
when { context.basis == "price_drop" };

@policy("POL-PRC-030#1")
@reason("price_window")
forbid (principal, action == Action::"refund_payment", resource)
when { context.basis == "price_drop" && context.days_since_order > context.limits.price_window_days };

@policy("POL-PRC-030#2")
@auto
permit (principal, action == Action::"refund_payment", resource)
when { context.basis == "code" };

@policy("POL-PRC-030#2")
@reason("code_window")
forbid (principal, action == Action::"refund_payment", resource)
when { context.basis == "code" && context.days_since_order > context.limits.code_window_days };

@policy("POL-RET-021#5")
@auto
permit (principal, action in [Action::"refund_payment", Action::"issue_credit"], resource)
when { ["return", "exchange"].contains(context.basis) };

@policy("POL-REF-017#3")
@approver("tier2")
permit (principal, action in [Action::"refund_payment", Action::"issue_credit"], resource)
when {
  ["price_drop", "code", "return", "exchange"].contains(context.basis) &&
  context.case_total > context.limits.auto_refund
};

@policy("POL-RET-021#5")
@auto
permit (principal, action == Action::"cancel_return", resource);
