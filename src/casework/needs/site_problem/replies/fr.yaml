need_site.problem: Un problème avec le site
what_fault: >-
  Je le regrette. Pour que nous trouvions la panne : sur quelle page était-ce, avec quel appareil et quel navigateur ou quelle application, et que disait l'éventuel message d'erreur ?
fault_passed_on: >-
  Merci. J'ai transmis ces précisions.
