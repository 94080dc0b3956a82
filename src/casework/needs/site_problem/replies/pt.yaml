need_site.problem: Um problema com o site
what_fault: >-
  Lamento. Para encontrarmos a falha: em que página foi, que dispositivo e navegador ou aplicação estava a usar, e o que dizia a mensagem de erro, se houve alguma?
fault_passed_on: >-
  Obrigado. Transmiti esses detalhes.
