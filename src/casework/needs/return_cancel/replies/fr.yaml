need_return.cancel: Annuler un retour
