@policy("POL-ACC-005#1")
@auto
permit (principal, action == Action::"cancel_subscription", resource);

@policy("POL-ACC-005#2")
@approver("payments")
permit (principal, action == Action::"change_plan", resource);

@policy("POL-ACC-005#3")
@auto
permit (principal, action == Action::"update_profile", resource);

@policy("POL-ACC-005#4")
@auto
permit (principal, action == Action::"pause_subscription", resource)
when { context.months <= context.limits.max_pause_months };

@policy("POL-ACC-005#4")
@auto
permit (principal, action == Action::"skip_renewal", resource)
when { context.months <= context.limits.max_pause_months };

@policy("POL-ACC-005#5")
@auto
permit (principal, action == Action::"resume_subscription", resource);

@policy("POL-ACC-005#6")
@auto
permit (principal, action == Action::"retry_invoice", resource);

@policy("POL-ACC-005#7")
@auto
permit (principal, action == Action::"stop_marketing", resource);

@policy("POL-ACC-005#8")
@auto
permit (principal, action == Action::"change_subscription_address", resource);
