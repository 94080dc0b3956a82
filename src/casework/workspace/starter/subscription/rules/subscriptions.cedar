@policy("SUBSCRIPTIONS#1")
@approver("support")
permit (principal, action == Action::"cancel_subscription", resource);

@policy("SUBSCRIPTIONS#2")
@approver("support")
permit (principal, action == Action::"change_plan", resource);
