need_billing.duplicate_charge: Fui cobrado duas vezes
need_billing.explain_charge: Entender uma cobrança
need_billing.unrecognised_charge: Uma cobrança que não reconheço
need_billing.invoice_copy: Obter uma fatura ou um recibo
need_refund.request: Pedir um reembolso
need_refund.status: Consultar um reembolso
need_order.status: Acompanhar um pedido
need_order.missing: Algo não chegou
need_order.cancel: Cancelar um pedido
need_order.change_address: Alterar o endereço de entrega
need_order.change: Alterar os artigos de um pedido
need_order.return: Devolver um artigo
need_order.exchange: Trocar um artigo
need_order.damaged: Um artigo danificado ou errado
need_subscription.status: Consultar a minha assinatura
need_subscription.cancel: Cancelar a minha assinatura
need_subscription.change_plan: Mudar de plano
need_account.update_profile: Atualizar os meus dados
need_account.security: Acesso ou segurança da conta
need_account.close: Encerrar a minha conta
need_privacy.request: Os meus dados pessoais
need_legal.dispute: Uma contestação ou questão legal
need_question: Uma pergunta geral
