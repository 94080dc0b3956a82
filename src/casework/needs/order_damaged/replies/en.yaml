need_order.damaged: A damaged or wrong item
damage_noted: >-
  I'm sorry about the problem with order {{ order }} ({{ goods|series }}). A colleague will decide on a replacement or a
  refund. Please keep the item and its packaging until then.
