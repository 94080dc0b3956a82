need_order.damaged: Ein beschädigter oder falscher Artikel
damage_noted: >-
  Das Problem mit Bestellung {{ order }} ({{ goods|series }}) tut mir leid. Unser Team entscheidet über Ersatz oder
  Erstattung. Bitte bewahren Sie Artikel und Verpackung bis dahin auf.
