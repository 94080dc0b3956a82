need_account.close: Chiudere il mio account
specialist_account: Di questo tipo di modifica dell'account si occupa uno specialista. Finora non è stato cambiato nulla.
