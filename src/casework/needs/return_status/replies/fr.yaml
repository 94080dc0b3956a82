need_return.status: Suivre un retour
