need_order.late: Entschädigung für eine verspätete Bestellung
