need_account.close: Mein Konto schließen
specialist_account: Solche Kontoänderungen übernimmt unser Fachteam. Bisher wurde nichts geändert.
