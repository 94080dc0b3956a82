@policy("ORDERS#3")
@approver("support")
permit (principal, action == Action::"refund_payment", resource)
when { context.basis == "claim" };

@policy("ORDERS#3")
@approver("support")
permit (principal, action in [Action::"reship_items", Action::"issue_credit"], resource)
when { ["claim", "request"].contains(context.basis) };

@policy("ORDERS#4")
@approver("support")
permit (principal, action == Action::"issue_credit", resource)
when { context.basis == "late" };

@policy("REFUNDS#4")
@reason("disputed")
forbid (principal, action in [Action::"reship_items", Action::"issue_credit"], resource)
when { context.disputed };
