@policy("POL-CRE-001#1")
@auto
permit (principal, action == Action::"give_credit", resource)
when { context.amount > 0 && context.amount <= context.limits.auto_credit };

@policy("POL-CRE-001#1")
@approver("lead")
permit (principal, action == Action::"give_credit", resource)
when { context.amount > context.limits.auto_credit };
