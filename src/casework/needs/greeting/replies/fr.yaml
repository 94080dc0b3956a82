how_can_i_help: Bonjour ! Je suis l'assistant IA de {{ business }}. Comment puis-je vous aider ?
