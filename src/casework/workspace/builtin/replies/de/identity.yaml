what_email: >-
  Bevor ich in ein Konto schaue, muss ich wissen, dass es Ihres ist. Welche E-Mail-Adresse gehört zum Konto oder zur
  Bestellung? Wenn es ein Geschenk war oder Sie das Postfach nicht öffnen können, fragen Sie nach einem Menschen.
what_code: >-
  Falls {{ address }} zu einem Konto oder einer Bestellung gehört, habe ich einen sechsstelligen Code dorthin
  geschickt. Geben Sie ihn innerhalb von 10 Minuten hier ein, dann mache ich weiter. Wenn nichts ankommt, prüfen Sie
  die Adresse oder fragen Sie nach einem Menschen.
wrong_code: Dieser Code stimmt nicht. Sie haben noch {% if tries == 1 %}einen Versuch{% else %}{{ tries }} Versuche{% endif %}.
link_sent: >-
  Bevor ich weitermache, muss ich wissen, dass diese Anfrage von Ihnen stammt. Falls {{ address }} zu einem Konto oder
  einer Bestellung gehört, habe ich einen Link dorthin geschickt. Bestätigen Sie auf dieser Seite, dann mache ich weiter.
confirm_by_link: Um zuzustimmen, nutzen Sie bitte den Link, den ich Ihnen in einer eigenen E-Mail geschickt habe.
step_up_subject: Bestätigen Sie Ihre Anfrage an {{ business }}
code_mail: |
  Ihr Code für den Support-Chat von {{ business }} lautet {{ code }}. Er gilt 10 Minuten.

  Geben Sie ihn nur in einem Chat ein, den Sie selbst geöffnet haben. Wenn Sie ihn nicht angefordert haben, können Sie diese E-Mail ignorieren.
link_mail: |
  Uns liegt eine Support-Anfrage in Ihrem Namen vor. Öffnen Sie diesen Link innerhalb von 24 Stunden, um sie zu lesen und zu bestätigen:

  {{ link }}

  Wenn Sie {{ business }} nicht geschrieben haben, können Sie diese E-Mail ignorieren. Ohne Ihre Bestätigung geschieht nichts.
link_ask: Bestätigen Sie diese Anfrage nur, wenn sie von Ihnen stammt.
link_button: Anfrage bestätigen
link_done: Vielen Dank. Wir bearbeiten Ihre Anfrage weiter und antworten per E-Mail.
asked_elsewhere: Ich habe das zu {{ case }} hinzugefügt. Im Chat wartet eine Frage auf Sie; bitte beantworten Sie sie dort.
still_to_prove: >-
  {% if asked == "what_email" %}Ich brauche noch die E-Mail-Adresse, die zum Konto oder zur Bestellung
  gehört.{% elif asked == "what_code" %}Geben Sie den Code hier ein, sobald Sie ihn haben, dann mache ich weiter. Ich
  kann ihn auch noch einmal schicken.{% else %}Öffnen Sie den Link, den ich geschickt habe, und bestätigen Sie dort,
  dann mache ich weiter. Ich kann ihn auch noch einmal schicken.{% endif %}
confirm_by_mail: |
  Wenn Sie einverstanden sind, antworten Sie innerhalb von 24 Stunden mit „Ja“ auf diese E-Mail oder bestätigen Sie auf dieser Seite:

  {{ link }}

  Wenn Sie nicht darum gebeten haben, können Sie diese E-Mail ignorieren.
confirm_calls: |
  Das würde ich tun:
  {% for line in lines %}- {{ line }}
  {% endfor %}Soll ich fortfahren?
will_refund_payment: "{{ amount|money }} für {{ bill_id }} auf Ihr Zahlungsmittel erstatten"
will_update_profile: "Den Namen in Ihrem Konto in „{{ name }}“ ändern"
will_issue_credit: "Ihnen {{ amount|money }} Guthaben für {{ order_id }} gutschreiben"
