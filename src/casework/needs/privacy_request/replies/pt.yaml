need_privacy.request: Os meus dados pessoais
specialist_privacy: As solicitações sobre dados pessoais são tratadas por um especialista.
