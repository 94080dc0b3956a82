need_site.problem: A problem with the site
what_fault: >-
  I'm sorry about that. So that we can find the fault: which page was it on, which device and browser or app were you using, and what did any error message say?
fault_passed_on: >-
  Thank you. I've passed those details on.
