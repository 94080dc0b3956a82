how_can_i_help: Hallo! Ich bin der KI-Assistent von {{ business }}. Wie kann ich helfen?
