how_can_i_help: Olá! Sou o assistente de IA da {{ business }}. Em que posso ajudar?
