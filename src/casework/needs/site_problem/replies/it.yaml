need_site.problem: Un problema con il sito
what_fault: >-
  Mi dispiace. Per aiutarci a trovare il guasto: in quale pagina è successo, quale dispositivo e quale browser o app usavi, e cosa diceva l'eventuale messaggio di errore?
fault_passed_on: >-
  Grazie. Ho inoltrato questi dettagli.
