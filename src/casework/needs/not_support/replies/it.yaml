not_for_support: Questa chat serve per l'assistenza su ordini e account di {{ business }}. Se ti serve, dimmi cosa è successo.
