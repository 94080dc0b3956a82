@policy("ACCOUNT#1")
@approver("support")
permit (principal, action == Action::"update_profile", resource);
