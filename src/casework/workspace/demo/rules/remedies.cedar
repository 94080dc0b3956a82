// Where several permits match, the strictest wins: each @approver below narrows an @auto.

@policy("POL-ORD-008#2")
@auto
permit (principal, action == Action::"refund_payment", resource)
when { context.basis == "removed_items" };

@policy("POL-ORD-008#3")
@auto
permit (principal, action in [Action::"reship_items", Action::"refund_payment", Action::"issue_credit"], resource)
when { context.basis == "claim" };

@policy("POL-ORD-008#3")
@approver("tier2")
permit (principal, action in [Action::"reship_items", Action::"refund_payment", Action::"issue_credit"], resource)
when {
  context.basis == "claim" &&
  (context.items_worth > context.limits.free_claim || context.claims_in_90_days > 0 ||
   context.days_since_delivery > context.limits.claim_window_days)
};

@policy("POL-ORD-008#4")
@auto
permit (principal, action == Action::"issue_credit", resource)
when {
  context.basis == "late" && context.days_late > context.limits.late_after_days &&
  context.amount <= context.limits.late_credit
};

@policy("POL-REF-017#3")
@approver("tier2")
permit (principal, action in [Action::"refund_payment", Action::"issue_credit"], resource)
when { ["removed_items", "claim"].contains(context.basis) && context.case_total > context.limits.auto_refund };

// What staff give where the records bear out no claim.
@policy("POL-ORD-008#3")
@approver("tier2")
permit (principal, action in [Action::"reship_items", Action::"issue_credit"], resource)
when { context.basis == "request" };

@policy("POL-REF-017#6")
@reason("disputed")
forbid (principal, action in [Action::"reship_items", Action::"issue_credit"], resource)
when { context.disputed };
