@policy("POL-ACC-005#1")
@auto
permit (principal, action == Action::"cancel_subscription", resource);

@policy("POL-ACC-005#2")
@approver("payments")
permit (principal, action == Action::"change_plan", resource);

@policy("POL-ACC-005#3")
@auto
permit (principal, action == Action::"update_profile", resource);
