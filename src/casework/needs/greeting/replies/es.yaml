how_can_i_help: ¡Hola! Soy el asistente de IA de {{ business }}. ¿En qué puedo ayudarte?
