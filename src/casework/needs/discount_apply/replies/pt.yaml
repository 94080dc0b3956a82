need_discount.apply: Aplicar um código de que me esqueci
code_applied: >-
  Apliquei {{ code }}.
  Reembolsei {{ done|map(attribute="amount")|map("money")|series }} de {{ order }} para o seu meio de pagamento (referência {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
code_unknown: >-
  Não encontro o código {{ code }}, pelo que não o apliquei. Se se escreve de outra forma, diga-me.
  Quer que uma pessoa verifique?
code_refused: >-
  Não posso aplicar {{ discount.code }} à encomenda {{ order }}:
  {% if why == "code_used" %}já foi usado um código nela.
  {% elif why == "code_ended" %}o código terminou a {{ discount.ends_at|date }}, antes da sua encomenda.
  {% elif why == "code_not_started" %}o código só ficou válido a {{ discount.starts_at|date }}, depois da sua encomenda.
  {% else %}o código exige um mínimo de {{ discount.minimum|money }} em artigos, sem os portes.{% endif %}
  Quer que uma pessoa verifique?
