need_legal.dispute: Een geschil of juridische kwestie
specialist_dispute: Het spijt me dat het zover is gekomen. Geschillen en juridische kwesties behandelt een specialist.
