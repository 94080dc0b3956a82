why_payment_declined: Le paiement n'a pas abouti, votre formule reste donc inchangée.
