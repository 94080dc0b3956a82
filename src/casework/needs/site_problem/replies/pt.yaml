need_site.problem: Um problema com o site
