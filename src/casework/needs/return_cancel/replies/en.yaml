need_return.cancel: Call off a return
