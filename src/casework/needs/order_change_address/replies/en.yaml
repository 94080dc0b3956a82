need_order.change_address: Change a delivery address
confirm_address: Shall I send order {{ order }} ({{ goods|series }}) to “{{ address }}” instead?
address_changed: Done. Order {{ done[0].order_id }} will now go to “{{ done[0].address }}”.
confirm_deliveries_address: >-
  Shall I send your future deliveries of {{ goods|series }} to {{ address }}? Orders that are already placed keep
  their address.
deliveries_moved: >-
  Your subscription's future deliveries will go to {{ done[0].address }}.
why_bad_address: >-
  That is not a whole address in the country that your deliveries go to.
