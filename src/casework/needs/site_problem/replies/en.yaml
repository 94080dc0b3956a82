need_site.problem: A problem with the site
