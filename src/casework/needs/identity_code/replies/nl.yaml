need_identity.code: Een code die niet is aangekomen
