world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: only some of it after all
    customer: mei
    steps:
      - say: "cancel FH-3102"
      - say: "actually only the candles"
    expect: {writes: [], reply_has: [Remove Beeswax candle], reply_lacks: [Remove Walnut]}
  - name: an item that is not in the order is asked about
    customer: mei
    steps:
      - say: "cancel the toaster from FH-3102"
      - agree: "yes"
    expect: {writes: [], reply_has: [Which item]}
  - name: the order that an item names is cancelled whole
    customer: mei
    steps:
      - say: "has my shelf order shipped?"
      - say: "ok cancel it then"
    expect: {reply_has: ["refund $134.00"]}
  - name: two changes to one order are each read back
    customer: mei
    steps:
      - say: "Change the robe to a large. Also send it to 9 Fir Street, Boise, ID 83702"
      - agree: "yes"
    expect: {writes: [{tool: change_items}, {tool: change_address}]}
