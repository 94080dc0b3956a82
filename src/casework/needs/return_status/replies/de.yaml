need_return.status: Nach einer Rücksendung fragen
