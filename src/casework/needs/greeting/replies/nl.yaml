how_can_i_help: Hallo! Ik ben de AI-assistent van {{ business }}. Waarmee kan ik je helpen?
