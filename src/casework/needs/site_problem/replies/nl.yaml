need_site.problem: Een probleem met de site
what_fault: >-
  Wat vervelend. Zodat we de fout kunnen vinden: op welke pagina was het, welk apparaat en welke browser of app gebruikte je, en wat stond er in een eventuele foutmelding?
fault_passed_on: >-
  Dank je. Ik heb die gegevens doorgegeven.
