need_return.cancel: Eine Rücksendung stornieren
