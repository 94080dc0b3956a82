rephrase: Jammer dat dat niet hielp. Kun je het anders zeggen? Je kunt ook naar een medewerker vragen.
not_understood: Sorry, dat begreep ik niet.
reminder: Een herinnering, want dit kan niet veel langer wachten. Ik heb je antwoord nog nodig.
closed_in_silence: >-
  Ik heb niets meer gehoord, dus ik sluit {{ case }}. Heb je nog hulp nodig, schrijf dan binnen {{ days }} dagen opnieuw,
  dan ga ik hier verder.
declined: Prima. Ik heb niets veranderd.
choice_yes: "Ja"
choice_no: "Nee"
self_harm: >-
  Wat erg dat je dit doormaakt. Als je misschien in gevaar bent, bel dan nu het alarmnummer of een
  crisislijn.
noted: Genoteerd. Laat het me weten als ik iets voor je kan doen.
choice_person: Met een medewerker praten
choice_no_person: Nee, bedankt
for_a_colleague: Over ‘{{ need }}’ gaat een collega.
needs_a_look: Het spijt me. Daar moet een medewerker naar kijken.
injury: Wat erg dat iemand gewond is geraakt, en ik hoop dat het goed gaat. Zoek medische hulp als dat nodig is.
mail: |
  Hallo{% if name %} {{ name }}{% endif %},

  {{ text }}

  Met vriendelijke groet,
  {{ business }}
