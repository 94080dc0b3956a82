need_identity.code: Get a code that has not come
