need_subscription.skip: Die nächste Verlängerung aussetzen
confirm_skip: >-
  Soll ich die Verlängerung Ihres Abos {{ subscription.plan.name }} am {{ subscription.period_ends_at|date }}
  auslassen? Die nächste wäre am {{ until|date }}.
renewal_skipped: >-
  Die Verlängerung am {{ done[0].renewal|date }} entfällt und wird nicht berechnet. Danach läuft Ihr Abo wie gewohnt
  weiter.
