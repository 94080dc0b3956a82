need_subscription.skip: Saltar a próxima renovação
confirm_skip: >-
  Salto a renovação da sua assinatura {{ subscription.plan.name }} de {{ subscription.period_ends_at|date }}? A
  seguinte seria em {{ until|date }}.
renewal_skipped: >-
  A renovação de {{ done[0].renewal|date }} fica sem efeito e não será cobrada. Depois, a sua assinatura continua
  como antes.
