need_other.request: Une demande particulière
