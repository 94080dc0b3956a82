need_other.request: A special request
