need_other.request: Een speciaal verzoek
