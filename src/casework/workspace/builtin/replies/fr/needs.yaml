need_billing.duplicate_charge: J'ai été débité deux fois
need_billing.explain_charge: Comprendre un montant
need_billing.unrecognised_charge: Un débit que je ne reconnais pas
need_billing.invoice_copy: Obtenir une facture ou un reçu
need_refund.request: Demander un remboursement
need_refund.status: Suivre un remboursement
need_order.status: Suivre une commande
need_order.missing: Quelque chose n'est pas arrivé
need_order.cancel: Annuler une commande
need_order.change_address: Changer l'adresse de livraison
need_order.change: Modifier les articles d'une commande
need_order.return: Retourner un article
need_order.exchange: Échanger un article
need_order.damaged: Un article abîmé ou erroné
need_subscription.status: Consulter mon abonnement
need_subscription.cancel: Résilier mon abonnement
need_subscription.change_plan: Changer de formule
need_account.update_profile: Modifier mes informations
need_account.security: Connexion ou sécurité du compte
need_account.close: Fermer mon compte
need_privacy.request: Mes données personnelles
need_legal.dispute: Un litige ou une question juridique
need_question: Une question générale
