now: 2027-04-14T15:20:00Z

customers:
  - {id: wen, name: Wen Zhao, email: wen@example.com, region: US}
  - {id: pia, name: Pia Lund, email: pia@example.com, region: US, marketing: false}
  - {id: lou, name: Lou Farrell, email: lou@example.com, region: US}
  - {id: dev, name: Dev Anand, email: dev@example.com, region: US}
  - {id: eli, name: Eli Navarro, email: eli@example.com, region: US}
  - {id: ama, name: Ama Boateng, email: ama@example.com, region: US}

plans:
  - {name: Studio, price: 1800}
  - {name: Patron, price: 19000, interval: year}

subscriptions:
  - {id: sub_72, customer: wen, plan: Studio, renews: 2027-05-06T06:00:00Z}
  - {id: sub_73, customer: pia, plan: Studio, renews: 2027-05-02T06:00:00Z, status: paused, resumes: 2027-07-02T05:00:00Z}
  - {id: sub_74, customer: lou, plan: Studio, renews: 2027-04-28T06:00:00Z, cancels: 2027-04-28T06:00:00Z}
  - {id: sub_75, customer: dev, plan: Studio, renews: 2027-05-09T06:00:00Z, status: past_due}
  - {id: sub_76, customer: eli, plan: Studio, renews: 2027-05-10T06:00:00Z, status: past_due, card_declines: true}
  - {id: sub_77, customer: ama, plan: Patron, renews: 2027-04-30T06:00:00Z}

invoices:
  - {id: inv_611, customer: wen, subscription: sub_72, at: 2027-03-06T06:00:00Z, lines: [{description: Studio plan, amount: 1800}]}
  - {id: inv_612, customer: wen, subscription: sub_72, at: 2027-04-06T06:00:00Z, lines: [{description: Studio plan, amount: 1800}]}
  - {id: inv_651, customer: dev, subscription: sub_75, at: 2027-04-09T06:00:00Z, status: open, lines: [{description: Studio plan, amount: 1800}]}
  - {id: inv_661, customer: eli, subscription: sub_76, at: 2027-04-10T06:00:00Z, status: open, lines: [{description: Studio plan, amount: 1800}]}

payments:
  - {id: pay_611, invoice: inv_611, amount: 1800, at: 2027-03-06T06:00:00Z}
  - {id: pay_612, invoice: inv_612, amount: 1800, at: 2027-04-06T06:00:00Z}
