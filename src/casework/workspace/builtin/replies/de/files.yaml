what_photo: >-
  {% if again %}Ich habe noch kein Foto, das ich verwenden kann. Hängen Sie eines an, sobald Sie können, oder sagen Sie mir, falls das nicht geht.
  {%- else %}Können Sie ein Foto davon schicken? Hängen Sie es an Ihre Antwort an, dann mache ich weiter. Falls das nicht geht, sagen Sie es mir, und jemand aus dem Team hilft Ihnen.{% endif %}
choice_no_photo: Ich kann kein Foto schicken
without_a_photo: Kein Problem. Jemand aus dem Team sieht sich das ohne Foto an.
why_photo_missing: Dafür brauchen wir ein Foto.
file_received: Danke, Ihre Datei ist angekommen.
about_the_file: Danke, Ihre Datei ist angekommen. Wobei kann ich Ihnen helfen?
