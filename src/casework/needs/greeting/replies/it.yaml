how_can_i_help: Ciao! Sono l'assistente IA di {{ business }}. Come posso aiutarti?
