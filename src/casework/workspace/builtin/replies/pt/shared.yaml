too_late: >-
  {% if status == "cancelled" %}O pedido {{ order }} já está cancelado.{% else %}Lamento: o pedido {{ order }} já
  foi enviado, por isso já não o posso cancelar nem alterar. Pode perguntar-me por uma
  devolução{% if status != "delivered" %} quando chegar{% endif %}.
  {% if tracking|default([]) %}Rastreio: {{ tracking|series }}.{% endif %}{% endif %} Quer que uma pessoa veja o caso?
change_by_hand: Não posso fazer essa alteração em {{ order }}, por isso marquei-a como urgente para um colega.
being_packed: >-
  O pedido {{ order }} pode já estar a ser embalado, por isso não o posso alterar eu. Marquei isto como urgente
  para um colega, que vai confirmar com o armazém.
refund_arrival: >-
  {% set to = {"card": "para um cartão",
  "wallet": "para uma carteira digital",
  "gift_card": "para um cartão-presente",
  "instalments": "de um pagamento a prestações",
  "other": "para este meio de pagamento"} %}
  {% for way in ways %}{% set days = limits.get("refund_business_days" ~ ("" if way == "card" else "_" ~ way)) %}
  {% if way == "gift_card" %}O que pagou com cartão-presente volta para esse cartão-presente.{% endif %}
  {% if way == "instalments" %}O que pagou a prestações é devolvido através do prestador das prestações, que ajusta o seu plano.{% endif %}
  {% if days and ways|length == 1 %}Costuma demorar {{ days }} dias úteis a chegar.
  {% elif days %}Um reembolso {{ to[way] }} costuma demorar {{ days }} dias úteis.{% endif %}{% endfor %}
sold_out: >-
  Lamento, o artigo {{ item }} em {{ option }} está esgotado{% if restock %}, e deve voltar em
  {{ restock|date }}{% endif %}. Não alterei nada. Quer que uma pessoa veja o caso?
