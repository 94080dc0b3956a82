how_can_i_help: Hello! I'm {{ business }}'s AI assistant. What can I help you with?
