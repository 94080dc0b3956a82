need_order.missing: Iets is niet aangekomen
