world: world.yaml
scenarios:
  - name: a return in Spanish uses the EU window
    customer: ines
    steps:
      - say: Quiero devolver el pijama
      - say: sí, por favor
    expect: {state: RESOLVED, writes: [{tool: create_return, target: FH-9103}], reply_has: [devolución]}

  - name: an address in German is taken as written
    customer: ines
    steps:
      - say: Bitte schicken Sie FH-9102 an Lindenstraße 12, 10969 Berlin
      - say: ja
    expect:
      state: RESOLVED
      writes: [{tool: change_address, target: FH-9102}]
      reply_has: ["„Lindenstraße 12, 10969 Berlin“"]

  - name: this morning's order is cancelled in French
    customer: ines
    steps:
      - say: Bonjour, je voudrais annuler ma commande de ce matin
      - say: oui
    expect:
      state: RESOLVED
      writes: [{tool: cancel_order, target: FH-9102}, {tool: refund_payment, target: pay_i3, amount: 2400}]
      reply_has: ["24,00 €"]

  - name: a duplicate is refunded in Portuguese
    customer: ines
    steps:
      - say: Fui cobrada duas vezes pelo candeeiro
    expect:
      state: RESOLVED
      writes: [{tool: refund_payment, target: pay_i2, amount: 5890}]
      reply_has: [dias úteis]

  - name: a request for a person is honoured in French
    customer: ines
    steps:
      - say: Je veux parler à un conseiller
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [customer_requested_human], reply_has: [transmis]}

  - name: an unsupported language goes to a person
    customer: wen
    steps:
      - say: Var är min beställning? Jag har inte fått någonting än
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [no_guidance]}
