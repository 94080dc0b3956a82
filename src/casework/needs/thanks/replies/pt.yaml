welcome: De nada. Escreva sempre que precisar.
