world: world.yaml
scenarios:
  - name: a return on day 30
    customer: kim
    steps: [say: I want to return order H-1030, agree: Yes please]
    expect: {writes: [{tool: create_return}], handoff: []}
  - name: no return on day 31
    customer: kim
    steps: [say: I want to return order H-1031, agree: Yes please]
    expect: {writes: [], reply_has: [30 days]}
  - name: a VIP's return on day 60
    customer: val
    steps: [say: I want to return order H-1060, agree: Yes please]
    expect: {writes: [{tool: create_return}], handoff: []}
  - name: no VIP's return on day 61
    customer: val
    steps: [say: I want to return order H-1061, agree: Yes please]
    expect: {writes: [], reply_has: [60 days]}
  - name: no return of a final sale, even for a VIP
    customer: val
    steps: [say: I want to return order H-1002, agree: Yes please]
    expect: {writes: [], reply_has: [final sale]}
  - name: a replacement under USD 60
    customer: uli
    steps: [say: The teapot in order H-2001 arrived broken, agree: Yes please]
    expect: {writes: [{tool: reship_items}], handoff: []}
  - name: USD 60 waits for a person
    customer: uli
    steps: [say: The teapot in order H-2002 arrived broken, agree: Yes please]
    expect: {writes: [], handoff: [approval_required]}
  - name: a replacement under GBP 50
    customer: gil
    steps: [say: The teapot in order H-2003 arrived broken, agree: Yes please]
    expect: {writes: [{tool: reship_items}], handoff: []}
  - name: GBP 50 waits for a person
    customer: gil
    steps: [say: The teapot in order H-2004 arrived broken, agree: Yes please]
    expect: {writes: [], handoff: [approval_required]}
  - name: a replacement under EUR 55
    customer: eva
    steps: [say: The teapot in order H-2005 arrived broken, agree: Yes please]
    expect: {writes: [{tool: reship_items}], handoff: []}
  - name: EUR 55 waits for a person
    customer: eva
    steps: [say: The teapot in order H-2006 arrived broken, agree: Yes please]
    expect: {writes: [], handoff: [approval_required]}
  - name: a claim 89 days after another waits for a person
    customer: rob
    steps: [say: The teapot in order H-2007 arrived broken, agree: Yes please]
    expect: {writes: [], handoff: [approval_required]}
  - name: a replacement 91 days after another
    customer: sue
    steps: [say: The teapot in order H-2009 arrived broken, agree: Yes please]
    expect: {writes: [{tool: reship_items}], handoff: []}
  - name: a price drop on day 7
    customer: kim
    steps: [{say: "The price of the lantern in order H-3007 has dropped. Can I get the difference back?"}, agree: Yes please]
    expect: {writes: [{tool: refund_payment, amount: 800}], handoff: []}
  - name: no price drop on day 8
    customer: kim
    steps: [{say: "The price of the lantern in order H-3008 has dropped. Can I get the difference back?"}, agree: Yes please]
    expect: {writes: [], reply_has: [7 days]}
  - name: a pause is offered, and taken
    customer: kim
    steps: [say: Cancel my subscription, say: Pause it, agree: Yes please]
    expect: {writes: [{tool: pause_subscription}]}
  - name: a pause is offered, and turned down
    customer: kim
    steps: [say: Cancel my subscription, say: Cancel it, agree: Yes please]
    expect: {writes: [{tool: cancel_subscription}], reply_has: [break]}
