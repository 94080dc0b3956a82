not_for_support: >-
  Este chat serve para ajudar com pedidos e contas da {{ business }}. Se é disso que precisa, conte-me o que
  aconteceu.
