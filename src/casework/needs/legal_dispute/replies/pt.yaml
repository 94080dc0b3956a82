need_legal.dispute: Uma contestação ou questão legal
specialist_dispute: >-
  Lamento que se tenha chegado a isto. As contestações e as questões legais são tratadas por um especialista.
