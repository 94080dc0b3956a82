need_identity.code: Mein Code ist nicht angekommen
