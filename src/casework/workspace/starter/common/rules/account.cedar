@policy("ACCOUNT#1")
@approver("support")
permit (principal, action == Action::"update_profile", resource);

@policy("ACCOUNT#2")
@approver("support")
permit (principal, action == Action::"stop_marketing", resource);
