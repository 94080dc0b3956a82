"""Measures what is hidden from a language model: `uv run python benchmarks/redaction.py`.

A model wrote these sentences after the word lists and the training clauses. Stars mark the detail.
"""

import re

from casework.llm.redaction import Redactor

HEALTH = """\
Sorry for the late return, I was in *hospital* for two weeks.
My husband has *Parkinson's* and keeps dropping it.
I have *endometriosis* and some days I can't get up.
Since my *knee replacement* I can't use the bike.
I'm on *dialysis* three days a week, so mornings are no good.
My little one has *croup* and we couldn't get out.
The earrings made my ears *bleed*.
I lost my *eyesight* last year.
I have a *nut allergy* and the label is unclear.
I take *tramadol* and forgot that I had ordered.
I have *long covid* and need to cut my spending.
My wife is *losing her memory* and ordered three.
I sprained my *ankle* on your mat.
I have *piles* and the cushion didn't help.
Ich bin wegen *Burnout* zu Hause.
Mein Vater hatte einen *Herzinfarkt*.
Ich habe starke *Rückenschmerzen* von der Matratze.
Meine Frau hat *Migräne*.
Tengo *anemia* y el médico me lo prohibió.
A mi hijo le salieron *ronchas*.
Estoy de baja por *depresión*.
J'ai de l'*eczéma* depuis que je l'utilise.
Mon mari a fait un *malaise*.
Tenho *labirintite* e não posso sair.
Minha mãe está com *câncer*."""
NAMES = """\
It's a birthday present for *Charlie*.
My brother *Declan* has the receipt.
Could you send it to *Maria Gonzalez* instead?
*Sophie* on your chat told me to write.
The parcel was for *Adebayo Ogunleye*.
I think *Thandiwe* picked it up.
Our office manager, *Linda Chen*, placed the order.
Please add *Arjun* to the account.
It was signed for by *J Patel*.
my boyfriend *tom* ordered it
Mein Sohn *Finn* hat das bestellt.
Bitte an *Sabine Krüger* liefern.
*Emre* hat das Paket angenommen.
Es un regalo para *Lucía*.
Lo tiene mi vecino *Iker*.
C'est *Nathalie Moreau* qui a payé.
Ma fille *Maëlys* l'a ouvert.
Envoyez-le chez *Moussa*.
Foi a *Fernanda Lima* que comprou.
Deixe com o porteiro *Edmilson*."""
NEITHER = """\
The handle broke off on the first day.
Can I change it to Forest Green?
Do you deliver to Northern Ireland?
I bought it for Mother's Day.
My dog is fine with the new food.
The charger gets hot and the light is dead.
Switch me from Basic to Pro Monthly.
Is the Victoria sofa back in stock?
I need it for Black Friday.
It was sent by Parcel Force.
Die Kanne ist innen verfärbt.
Quiero cambiar la talla de la camisa.
Le colis est arrivé ouvert.
A tampa veio rachada.
I take the large size usually."""


def hidden(sentence):
    return Redactor(region="US").hide(sentence.replace("*", ""))


def main():
    for kind, text in (("Health details", HEALTH), ("Other people's names", NAMES)):
        lines = text.splitlines()
        found = sum(
            not any(word in hidden(s) for word in re.findall(r"\w{3,}", s.split("*")[1])) for s in lines
        )
        print(f"{kind}: {found} of {len(lines)} hidden")
    lines = NEITHER.splitlines()
    print(f"Neither: {sum(hidden(line) != line for line in lines)} of {len(lines)} lost a word")


if __name__ == "__main__":
    main()
