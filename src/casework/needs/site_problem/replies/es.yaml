need_site.problem: Un problema con la web
