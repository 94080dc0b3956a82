why_refused_before: Un collègue a déjà pris une décision à ce sujet, donc seule une personne peut la réexaminer.
why_out_of_stock: Nous n'avons pas assez de stock pour cette variante.
why_final_sale: Un article en vente finale n'est ni repris ni échangé.
why_vip_window: >-
  Avec le statut VIP, un article se retourne dans les {{ limits.vip_window_days }} jours suivant sa livraison, et ce
  délai est passé.
why_changed: Les données ont changé entre-temps, une personne doit donc d'abord les examiner.
why_failed: Notre système l'a refusée.
why_over_limit: Cela dépasse ce que je peux faire seul.
why_no_rule: Ce n'est pas à moi d'en décider.
why_not_found: Je ne le trouve pas sur votre compte.
why_more_than_left: C'est plus que ce qu'il reste à rembourser.
why_order_shipped: La commande {{ subject }} a déjà été expédiée.
why_order_cancelled: La commande {{ subject }} est déjà annulée.
why_not_returnable: Ces articles n'ont pas été livrés, ou sont déjà en cours de retour.
why_edited_since: Cela a été modifié depuis que j'ai regardé.
why_plan_not_offered: Je ne peux pas proposer cette formule.
why_subscription_ending: Cet abonnement est déjà résilié.
why_refund_window: >-
  Un remboursement se demande dans les {{ limits.refund_window_days }} jours suivant le paiement, et celui-ci est
  plus ancien.
why_return_window: >-
  Un article se retourne dans les {{ limits.return_window_days }} jours suivant sa livraison, et ce délai est passé.
why_disputed: L'un de ses paiements est contesté auprès de votre banque, et c'est elle qui tranche.
why_not_refundable: Je ne peux pas rembourser ce paiement d'ici.
why_bad_amount: Ce montant ne correspond pas au paiement.
why_made_good: Ces articles ont déjà été remboursés ou remplacés, ou sont en cours de retour.
why_bad_items: Ces articles ne correspondent pas à la commande.
why_subscription_managed: >-
  Cet abonnement a des conditions particulières, seule une personne peut donc le modifier.
why_too_old: Elle est peut-être plus ancienne que les commandes que je peux voir.
why_by_hand: Seul un collègue peut faire cette modification.
why_needs_review: Un collègue doit d'abord examiner cette commande.
why_order_packing: La commande {{ subject }} est peut-être déjà en cours d'emballage.
why_other_country: Ce n'est pas une adresse complète dans le pays de livraison de la commande.
why_price_window: >-
  Nous remboursons une baisse de prix dans les {{ limits.price_window_days }} jours suivant la commande, et ce délai est passé.
why_code_window: >-
  Un code oublié peut être appliqué dans les {{ limits.code_window_days }} jours suivant la commande, et ce délai est passé.
why_return_not_open: >-
  Ce retour n'est plus ouvert.
why_other_price: >-
  Cette variante a un autre prix, qu'un collègue doit régler.
