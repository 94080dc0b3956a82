need_site.problem: Ein Problem mit der Website
