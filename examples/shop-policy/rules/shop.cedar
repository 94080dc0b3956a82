@policy("SHOP#1")
@auto
permit (principal, action == Action::"create_return", resource);

@policy("SHOP#1")
@reason("final_sale")
forbid (principal, action == Action::"create_return", resource)
when { context.item_tags.contains("final_sale") };

@policy("SHOP#1")
@reason("vip_window")
forbid (principal, action == Action::"create_return", resource)
when { context.tier == "vip" && context.days_since_delivery > context.limits.vip_window_days };

@policy("SHOP#1")
@reason("return_window")
forbid (principal, action == Action::"create_return", resource)
when { context.tier != "vip" && context.days_since_delivery > context.limits.return_window_days };

@policy("SHOP#2")
@auto
permit (principal, action == Action::"reship_items", resource)
when {
  context.basis == "claim" && context.items_worth < context.limits.free_replacement && context.claims_in_90_days == 0
};

@policy("SHOP#2")
@approver("support")
permit (principal, action == Action::"reship_items", resource)
when { context.items_worth >= context.limits.free_replacement || context.claims_in_90_days > 0 };

@policy("SHOP#3")
@auto
permit (principal, action == Action::"refund_payment", resource)
when { context.basis == "price_drop" };

@policy("SHOP#3")
@reason("price_window")
forbid (principal, action == Action::"refund_payment", resource)
when { context.basis == "price_drop" && context.days_since_order > context.limits.price_window_days };

@policy("SHOP#4")
@auto
permit (principal, action in [Action::"cancel_subscription", Action::"pause_subscription"], resource);
