not_for_support: Deze chat is voor hulp bij bestellingen en accounts van {{ business }}. Heb je die nodig, vertel me dan wat er is gebeurd.
