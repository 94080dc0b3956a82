why_refused_before: Un collègue a déjà pris une décision à ce sujet, donc seule une personne peut la réexaminer.
