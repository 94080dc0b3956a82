why_refused_before: Um colega já tomou uma decisão sobre isto, por isso só uma pessoa a pode rever.
why_out_of_stock: Não temos unidades suficientes dessa variante.
why_final_sale: Um artigo de venda final não pode ser devolvido nem trocado.
why_vip_window: >-
  Como cliente VIP, pode devolver artigos até {{ limits.vip_window_days }} dias após a entrega, e o prazo já passou.
why_changed: Os dados mudaram entretanto, por isso uma pessoa tem de os ver primeiro.
why_failed: O nosso sistema recusou.
why_over_limit: Ultrapassa o que posso fazer sozinho.
why_no_rule: Não é algo que eu possa decidir.
why_not_found: Não o encontro na sua conta.
why_more_than_left: É mais do que resta reembolsar.
why_order_shipped: O pedido {{ subject }} já foi enviado.
why_order_cancelled: O pedido {{ subject }} já está cancelado.
why_not_returnable: Esses artigos não foram entregues ou já estão em devolução.
why_edited_since: Foi alterado desde que o consultei.
why_plan_not_offered: Não posso oferecer esse plano.
why_subscription_ending: Essa assinatura já está cancelada.
why_refund_window: >-
  O reembolso pode ser pedido até {{ limits.refund_window_days }} dias após o pagamento, e este é mais antigo.
why_return_window: >-
  Os artigos podem ser devolvidos até {{ limits.return_window_days }} dias após a entrega, e o prazo já passou.
why_disputed: Um dos pagamentos está contestado no seu banco, e é o banco que decide.
why_not_refundable: Não posso reembolsar esse pagamento por aqui.
why_bad_amount: Esse valor não corresponde ao pagamento.
why_made_good: Esses itens já foram reembolsados ou substituídos, ou estão em devolução.
why_bad_items: Esses artigos não correspondem ao pedido.
why_subscription_managed: Essa assinatura tem condições especiais, por isso só uma pessoa a pode alterar.
why_too_old: Pode ser mais antigo do que os pedidos que consigo ver.
why_by_hand: Só um colega pode fazer essa alteração.
why_needs_review: Um colega tem de ver primeiro este pedido.
why_order_packing: O pedido {{ subject }} pode já estar a ser embalado.
why_other_country: Não é uma morada completa no país para onde vai o pedido.
why_price_window: >-
  Reembolsamos uma descida de preço até {{ limits.price_window_days }} dias após a encomenda, e esse prazo já passou.
why_code_window: >-
  Um código esquecido pode ser aplicado até {{ limits.code_window_days }} dias após a encomenda, e esse prazo já passou.
why_return_not_open: >-
  Essa devolução já não está aberta.
why_other_price: >-
  Essa variante tem outro preço, que um colega tem de acertar.
