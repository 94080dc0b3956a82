need_legal.dispute: Ein Streitfall oder eine Rechtsfrage
specialist_dispute: >-
  Es tut mir leid, dass es so weit gekommen ist. Streitfälle und Rechtsfragen übernimmt unser Fachteam.
