need_legal.dispute: Una disputa o un asunto legal
specialist_dispute: >-
  Siento que se haya llegado a esto. De las disputas y los asuntos legales se encarga un especialista.
