need_return.status: Check on a return
