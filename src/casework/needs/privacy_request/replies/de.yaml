need_privacy.request: Meine persönlichen Daten
specialist_privacy: Anfragen zu persönlichen Daten übernimmt unser Fachteam.
