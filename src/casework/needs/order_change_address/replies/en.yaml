need_order.change_address: Change a delivery address
confirm_address: Shall I send order {{ order }} ({{ goods|series }}) to “{{ address }}” instead?
address_changed: Done. Order {{ done[0].order_id }} will now go to “{{ done[0].address }}”.
