now: 2027-05-20

customers:
  - {id: kim}
  - {id: val, tier: vip}
  - {id: uli}
  - {id: gil}
  - {id: eva}
  - {id: rob}
  - {id: sue}

products:
  - {name: Outlet rug, price: 4000, tags: [final_sale]}
  - {name: Lantern, price: 4200}

orders:
  - {id: H-1030, customer: kim, placed: 2027-04-20, delivered: 2027-04-20, total: 4000, items: [{name: Oak tray, price: 4000}]}
  - {id: H-1031, customer: kim, placed: 2027-04-19, delivered: 2027-04-19, total: 4000, items: [{name: Oak tray, price: 4000}]}
  - {id: H-1060, customer: val, placed: 2027-03-21, delivered: 2027-03-21, total: 4000, items: [{name: Oak tray, price: 4000}]}
  - {id: H-1061, customer: val, placed: 2027-03-20, delivered: 2027-03-20, total: 4000, items: [{name: Oak tray, price: 4000}]}
  - {id: H-1002, customer: val, placed: 2027-05-18, delivered: 2027-05-18, total: 4000, items: [{name: Outlet rug, price: 4000}]}
  - {id: H-2001, customer: uli, placed: 2027-05-18, delivered: 2027-05-18, total: 5999, items: [{name: Teapot, price: 5999}]}
  - {id: H-2002, customer: uli, placed: 2027-05-18, delivered: 2027-05-18, total: 6000, items: [{name: Teapot, price: 6000}]}
  - {id: H-2003, customer: gil, placed: 2027-05-18, delivered: 2027-05-18, total: 4999, currency: GBP, items: [{name: Teapot, price: 4999}]}
  - {id: H-2004, customer: gil, placed: 2027-05-18, delivered: 2027-05-18, total: 5000, currency: GBP, items: [{name: Teapot, price: 5000}]}
  - {id: H-2005, customer: eva, placed: 2027-05-18, delivered: 2027-05-18, total: 5499, currency: EUR, items: [{name: Teapot, price: 5499}]}
  - {id: H-2006, customer: eva, placed: 2027-05-18, delivered: 2027-05-18, total: 5500, currency: EUR, items: [{name: Teapot, price: 5500}]}
  - {id: H-2007, customer: rob, placed: 2027-05-18, delivered: 2027-05-18, total: 2000, items: [{name: Teapot, price: 2000}]}
  - {id: H-2008, customer: rob, placed: 2027-02-14, delivered: 2027-02-14, total: 4000, items: [{name: Oak tray, price: 4000}], claims: [{at: 2027-02-20}]}
  - {id: H-2009, customer: sue, placed: 2027-05-18, delivered: 2027-05-18, total: 2000, items: [{name: Teapot, price: 2000}]}
  - {id: H-2010, customer: sue, placed: 2027-02-14, delivered: 2027-02-14, total: 4000, items: [{name: Oak tray, price: 4000}], claims: [{at: 2027-02-18}]}
  - {id: H-3007, customer: kim, placed: 2027-05-13, delivered: 2027-05-13, total: 5000, items: [{name: Lantern, price: 5000}]}
  - {id: H-3008, customer: kim, placed: 2027-05-12, delivered: 2027-05-12, total: 5000, items: [{name: Lantern, price: 5000}]}

payments:
  - {id: pay_1030, customer: kim, order: H-1030, amount: 4000, at: 2027-04-20}
  - {id: pay_1031, customer: kim, order: H-1031, amount: 4000, at: 2027-04-19}
  - {id: pay_1060, customer: val, order: H-1060, amount: 4000, at: 2027-03-21}
  - {id: pay_1061, customer: val, order: H-1061, amount: 4000, at: 2027-03-20}
  - {id: pay_1002, customer: val, order: H-1002, amount: 4000, at: 2027-05-18}
  - {id: pay_2001, customer: uli, order: H-2001, amount: 5999, at: 2027-05-18}
  - {id: pay_2002, customer: uli, order: H-2002, amount: 6000, at: 2027-05-18}
  - {id: pay_2003, customer: gil, order: H-2003, amount: 4999, currency: GBP, at: 2027-05-18}
  - {id: pay_2004, customer: gil, order: H-2004, amount: 5000, currency: GBP, at: 2027-05-18}
  - {id: pay_2005, customer: eva, order: H-2005, amount: 5499, currency: EUR, at: 2027-05-18}
  - {id: pay_2006, customer: eva, order: H-2006, amount: 5500, currency: EUR, at: 2027-05-18}
  - {id: pay_2007, customer: rob, order: H-2007, amount: 2000, at: 2027-05-18}
  - {id: pay_2008, customer: rob, order: H-2008, amount: 4000, at: 2027-02-14}
  - {id: pay_2009, customer: sue, order: H-2009, amount: 2000, at: 2027-05-18}
  - {id: pay_2010, customer: sue, order: H-2010, amount: 4000, at: 2027-02-14}
  - {id: pay_3007, customer: kim, order: H-3007, amount: 5000, at: 2027-05-13}
  - {id: pay_3008, customer: kim, order: H-3008, amount: 5000, at: 2027-05-12}

plans: [{name: Coffee club, price: 1800}]
subscriptions: [{id: sub_kim, customer: kim, plan: Coffee club, renews: 2027-06-04}]
