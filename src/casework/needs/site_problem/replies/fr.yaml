need_site.problem: Un problème avec le site
