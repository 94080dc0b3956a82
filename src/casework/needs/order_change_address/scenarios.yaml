world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: a street alone is not written
    customer: mei
    steps:
      - say: "send the robe to 55 Birch Road instead"
      - agree: "yes"
    expect: {writes: [], reply_has: [not a whole address]}
  - name: the town may follow
    customer: mei
    steps:
      - say: "send the robe to 55 Birch Road instead"
      - say: "Reno, NV 89501"
      - agree: "yes"
    expect: {writes: [{tool: change_address, address: "55 Birch Road, Reno, NV 89501"}]}
  - name: a flat is added to the address on the order
    customer: mei
    steps:
      - say: "I left the flat number off the address for the robe, it's apt 12"
      - agree: "yes"
    expect: {writes: [{tool: change_address, address: "7 Alder Court, apt 12, Boise, ID 83702"}]}
  - name: recipient, company and several lines
    customer: mei
    steps:
      - say: "Please deliver FH-3101 to:\nJo Park\nAcme Tools Ltd\n300 Main St.\nSuite 4\nTroy, NY 12180\n\nThanks"
      - agree: "yes"
    expect: {writes: [{tool: change_address, address: "Jo Park, Acme Tools Ltd, 300 Main St, Suite 4, Troy, NY 12180"}]}
