@policy("SUBSCRIPTIONS#1")
@approver("support")
permit (principal, action == Action::"cancel_subscription", resource);

@policy("SUBSCRIPTIONS#2")
@approver("support")
permit (principal, action == Action::"change_plan", resource);

@policy("SUBSCRIPTIONS#3")
@approver("support")
permit (principal, action == Action::"pause_subscription", resource)
when { context.months <= context.limits.max_pause_months };

@policy("SUBSCRIPTIONS#3")
@approver("support")
permit (principal, action == Action::"skip_renewal", resource)
when { context.months <= context.limits.max_pause_months };

@policy("SUBSCRIPTIONS#4")
@approver("support")
permit (principal, action == Action::"resume_subscription", resource);

@policy("SUBSCRIPTIONS#5")
@approver("support")
permit (principal, action == Action::"retry_invoice", resource);

@policy("SUBSCRIPTIONS#6")
@approver("support")
permit (principal, action == Action::"change_subscription_address", resource);
