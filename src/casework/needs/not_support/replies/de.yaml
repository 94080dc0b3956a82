not_for_support: >-
  In diesem Chat helfe ich bei Bestellungen und Konten bei {{ business }}. Wenn es darum geht, sagen Sie mir, was
  passiert ist.
