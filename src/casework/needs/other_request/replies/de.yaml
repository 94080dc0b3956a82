need_other.request: Ein besonderes Anliegen
