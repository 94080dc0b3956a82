"""Finds what a text says of somebody's health, by its words in seven languages, or else by its meaning."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from casework.contracts.reading import fold
from casework.encoder import encode

DIRECTION = Path(__file__).with_name("health.npy")  # made by training/health.py
LIKELY = 0.45
_MOST_CLAUSES = 60  # that are judged by their meaning, in one text

# All are matched against folded text.
_BODY = (
    r"hands?|fingers?|thumb|arms?|legs?|foot|feet|toes?|face|eyes?|skin|head|back|neck|lips?|tooth|wrist"
    r"|ankle|knees?|hip|shoulder|ribs?|spine|heart|lungs?|liver|kidneys?|brain|breast|bowel|colon|prostate"
    r"|stomach|elbow|jaw|nose|ears?|chest|throat|pelvis|collarbone|tendon|ligament|achilles|acl|meniscus"
)
_LIMB = (
    r"bein|arm|fu(ss|ß)|hand(gelenk)?|knochel|hufte|rippen?|schulter|finger|knie|pierna|bra[cz]o|pie|mano"
    r"|tobillo|muneca|cadera|rodilla|dedo|jambe|bras|pied|main|cheville|poignet|hanche|genou|doigt|perna|pe"
    r"|mao|tornozelo|pulso|joelho|gamba|braccio|piede|caviglia|polso|anca|ginocchio|dito|spalla|been|voet|enkel"
    r"|pols|heup|vinger|schouder"
)
# An organ that is spoken of only when something is wrong with it.
_ORGAN = (
    r"thyroid|schilddruse\w*|t[hi]+[iy]?roides?|tireoide|gall ?bladder|(my|his|her) (appendix|tonsils|bladder"
    r"|kidneys?|liver|pancreas|ovar(y|ies)|womb|cholesterol|blood sugar)|blinddarm\w*|bandscheibe\w*"
    r"|cistifellea|schildklier\w*|galblaas|blindedarm\w*"
)
_EVERYDAY = (
    r"fibro|gout|ulcers?|reflux|heartburn|hernia|shingles|chicken ?pox|measles|(gall|kidney) ?stones?|vertigo"
    r"|hpv(-?\d+)?"
    r"|sciatica|tinnitus|colic|fever|insomnia|apno?ea|acne|rosacea|psoriasis|glaucoma|cataracts?|dengue"
    r"|malaria|angina|arrhythmia|aneurysm|blood clots?|dyslexi\w+|tourette|cerebral palsy|diarrho?ea|nausea"
    r"|vomit\w*|food poisoning|blisters|slipped disc|(heart|gastric|triple) bypass|biops(y|ie|ia)|mri"
    r"|(lactose|gluten|dairy|fructose)[ -]?intoleran\w+|(visually|hearing) impaired|hard of hearing"
    r"|housebound|bedridden|on crutches|in a (cast|coma|sling)(?! iron)"
    r"|expecting (a baby|twins)|breastfeeding"
    r"|(having|had|have|need) an operation|blood thinners?|painkillers?|steroids|inhaler|beta.blockers?"
    r"|(take|taking|on) lithium(?![ -](ion|batter))|statins?"
    r"|\w{2,}(statin|pril|olol|azepam|[cz]illin|mycin|oxetin|prazol|sartan|[iu]mab|thyroxin)[ae]?(?<!april)"
    r"|\w*rheuma\w*|gicht|grippe|fieber|windpocken|gurtelrose|durchfall|\w+unvertraglichkeit|blutverdunner"
    r"|(?<=ner |ine |nie-|uft-|erz-)op|klinik|krankgeschrieben|gripe|fiebre|varicela|ulcera|ciatica|reuma\w*"
    r"|(tension|presion|pressao) (arterial|alta)|derrame cerebral|(?<=esta |stoy )ingresad[oa]|trasplante"
    r"|(?<=fui |foi |ido )operad[oa]|(?<=ete |uis |ait )oper(ee?|er)|ast?hmati\w+|diabeti\w+|hospitalisee?"
    r"|fievre|sciatique|hernie|ulcere|entorse|greffe|febre|catapora|transplante|intoleran\w+ a la lactos[ae]"
    rf"|(me (he )?(rompi|roto|fracture|torci|queme)|(me suis|s'est) (casse|foule|brule|fracture)e?"
    rf"|quebrei|fraturei|torci|queimei) (el|l[ae]|[oa]) ({_LIMB})"
    rf"|(mir|sich) (das|den|die) ({_LIMB}) (gebrochen|verstaucht|verbrannt)"
    r"|febbre|varicella|sciatica|ernia|trapianto|influenza|emicrani[ae]|pressione alta"
    r"|(?<=stat[oa] )operat[oa]"
    r"|intolleran\w+ al (lattosio|glutine)|koorts|griep|jicht|waterpokken|gordelroos|diarree|bloedverdunners?"
    r"|hoge bloeddruk|(lactose|gluten)-?intolerantie|hersenschudding|burn-?out|ziekgemeld"
    rf"|(mi sono|si e) (rott|slogat|fratturat|ustionat|bruciat)[oa] (il |la |l'|una? )({_LIMB})"
    rf"|(mijn|zijn|haar) ({_LIMB}) (gebroken|verstuikt|gekneusd|verbrand)"
)
# Most medicine is Greek or Latin, and so alike in all seven. The words of each language follow.
_TERMS = (
    r"\w{3,}(itis|osis|[ae]emia|ectom[iy]\w*|oscop(y|ies?|ia)|plegi\w+|algi[ae])|\w*therap(y|ie|ien|ist)"
    r"|\w*terapia|al+erg\w+|\w+allergie|ast?h?ma\w{0,4}|asthme|diabet\w+|cancer\w*|c?h[ie]mio|chemo|quimio"
    r"|tumou?r\w*|tumeur|le[ui][ck]a?emi\w|lymphom\w|melanom\w|[ck]ar[cz]inom\w*|on[ck]olog\w+|epilep\w+"
    r"|dialy[sz]\w+|dialis\w+|insulin[ae]?|alzheimer\w*|parkinson\w*|demen(tia|z|cia|ce)|autis\w+|adhd"
    r"|tdah|depres+(ion\w*|ed|ao|iv\w*)|antidepres\w+|bipolar\w*|s[cq]h?u?izo\w+|esquizo\w+"
    r"|ps[iy][cq]h?u?iatr\w+|anorexi\w|bulimi\w|ec?zema|ekzem|migra[in]+[ea]s?|c[o]?eliac\w*|zoliakie"
    r"|crohn\w*|lupus|covid(-?19)?|p?neumoni[ae]|hiv|vih|sida|herpes|hepatite|art[h]?r[io][ts]e|s[ck]lerose"
    r"|esclerose|h[iy]pertens\w+|in[ck]ontinen\w+|menopaus\w+|hospital(i[sz]\w+)?|hopital|hospice"
    r"|in[fs]ar[ck]?t[oe]?|sui[cz]id\w*|me[dt]formin\w?|sertralin\w?|prozac|xanax|ozempic|warfarin"
    r"|methadone|morphine|epipen|antibioti\w+|pregnan\w+|miscarr\w+|abortion|ivf|infertil\w+|stillb\w+"
    r"|gave birth|c-section|post-?(natal|partum)|surgery|surgeries|transplant|amput\w+|medications?"
    r"|disabilit\w+|wheelchair|pacemaker|\w*ostomy|stoma|anxiety|panic attacks?|ptsd|ocd"
    r"|(?<!hearing )(?<!visual )aids|rehab|alcoholi(c|sm)(?! (dr|bev))|addiction|overdos\w+|self-?harm\w*"
    r"|mental (health|illness)|\w+(?:'s)? (disease|disorder|syndrome)|seizures?|(a|his|her|my) stroke"
    r"|heart (attack|condition|failure)|(high|low) blood pressure|concussion|copd|sepsis|infection|flu"
    r"|rash|hives|stitches|degree burns?|intensive care|emergency room|palliative|terminally ill"
    r"|(?<=am |'m |is )(blind|deaf)|(?:(?<=i am )|(?<=i'm )|(?<=he is ))disabled|paraly[sz]ed"
    rf"|(broke|tore|twisted|hurt|fractured|sprained|burn(ed|t)|cut|injured|dislocated) "
    rf"(my|his|her) (\w+ )?({_BODY})"
    rf"|(broken|fractured|sprained) (wrist|ankle|hip|ribs?)|({_BODY}) (replacement|operation|pain|injury)"
    r"|\w*krebs\w*|schwanger\w*|fehlgeburt|\w*krank(heit|ung|enhaus)\w*|operiert|schlaganfall|\w+infarkt"
    r"|reha|\w*behinder(t|ung)|rollstuhl|medikament\w*|\w+entzundung|angststorung|bluthochdruck|ausschlag"
    r"|embaraz(o|ada)|aborto|enfermedad|cirugia|ictus|discapaci\w+|silla de ruedas"
    r"|medica(cion|mentos?|cao)|ansieda?de?|quemaduras?|sarpullido|(?<=suis |'est | est )enceinte"
    r"|grossesse|fausse couche|maladie|chirurgie|avc|handicapee?|fauteuil roulant|medicaments?|anxiete"
    r"|brulures?|gravid(a|ez)|doenca|cirurgia|cancro|cadeira de rodas|queimaduras?|internad[oa]|enxaqueca"
    r"|incinta|gravidanza|malatti[ae]|tumore|chemio\w*|intervento chirurgico|ricoverat[oa]|ospedale"
    r"|disabil[ei]"
    r"|disabilita|invalidita|sedia a rotelle|farmac[oi]|ansia|attacchi di panico|ustion[ei]|celiac(hia|[oa])"
    r"|demenza|sclerosi|artr(ite|osi)|polmonite|epatite|epilessia|ipertensione|\w*kanker|zwanger\w*|miskraam"
    r"|\w*ziekte|ziekenhuis\w*|geopereerd|operatie|beroerte|hartaanval|gehandicapt|rolstoel|medicijn(en)?"
    r"|medicatie|\w+ontsteking|angststoornis|paniekaanval(len)?|brandwond(en)?|huiduitslag|dementie|eczeem"
    r"|depressie[fv]?e?|coeliakie|revalidatie"
)
# What follows one of these is a condition or a treatment, whatever it is called.
_LEAD_IN = (
    r"(ill|sick) with|came down with|me opera\w+ de"
    r"|diagnosed (with|as)|diagnosis( of| is|:)|suffer\w* (from|with)|(allergic|intolerant) to"
    r"|tested positive for|recovering from|laid up with|(doctor|gp) (says|said|thinks) i (have|had)"
    r"|(treated|treatment|medication|surgery|hospital|therapy) (for|with|on)|prescribed"
    r"|leide[nt]? (an|unter)|allergisch (gegen|auf)|diagnose:?|diagnosti(c|qu)\w+|(sufr|padez?c|sofr)\w+ de"
    r"|padezco|alergic[oa] a[lo]?|(souffre|atteinte?) d(e|'une?)|allergique (a|aux?)|operar?[oa]n de"
    r"|soffr[oe] di|affett[oa] da|allergic[oa] a(l\w{0,2}|i|gli)?|diagnosi di|in cura per|lijdt? aan"
    r"|allergisch voor|gediagnosticeerd met|behandeld voor|geopereerd aan"
)
_CLAUSE_END = r"and|but|so|because|und|aber|y|pero|et|mais|donc|e|mas|porque|ma|en|maar|can|could|please|i"
_KIND = rf"(stage|type|typ) \w{{1,3}}|chronic|terminal|severe|multiple|\w+ (weeks|months)|{_BODY}"
_DETAIL = re.compile(
    rf"\b(?:(?:{_LEAD_IN})(?: (?!(?:{_CLAUSE_END})\b)[\w'-]+){{1,6}}"
    rf"|(?:(?:{_KIND}) ){{0,3}}(?:{_TERMS}|{_EVERYDAY}|{_ORGAN})(?:'s)?"
    r"(?: (?:de|du|da|do) (?:mama|sein|\w*ulmon|poumon|prosta\w+))?"
    r"|(?:(?<=have )|(?<=got )|(?<=has ))(?:ms|ibs|cfs|copd)|(?<=very )(?:ill|sick)|(?<= is )ill|unwell"
    r"|enferm[oa]|malade|krank|doente|malat[oa]|ziek|\d+ ?mg(?: of)? [a-z]{5,})(?![\w'])"
)
_SOMEBODY = re.compile(
    r"\b(i|i'?m|my|me|our (son|daughter|baby|child)|your|he|she|his|her|ich|mein\w*|mi[rs]?|tengo|estoy"
    r"|soy|tiene|je|j|mon|ma|mes|eu|meu|minha|tenho|estou|sou|io|mi[oa]|ho|sono|ik|mijn)\b|\[name"
)
_IN_GENERAL = re.compile(
    r"\?|\b(people|anyone|customers|suitable|safe|recommended|geeignet|apt[oa]|convient|adequad[oa]"
    r"|adatt[oaie]|geschikt|veilig)\b"
)
_SUPPOSED = re.compile(r"\b((if|unless) you|(wenn|falls) (sie|du)|si vous|se (sei|hai)|als (je|u))\b[^,]*")

# A voucher's code, which the encoder takes for the name of a virus. H1N1 and B12 have too few letters.
_CODE = re.compile(r" ?\b(?:[A-Z]{3,}\d{2,}|\d{2,}[A-Z]{3,})[A-Z\d]*\b")
_BETWEEN_CLAUSES = re.compile(
    r"[.!?,;:\n]|\[\w+\]| (?:and|but|so|because|und|aber|weil|y|pero|et|mais|e|mas|porque"
    r"|perché|quindi|maar|omdat|dus) |\Z"
)


def clauses(text: str) -> Iterator[tuple[int, int]]:
    """Those of several words. None holds a placeholder."""
    start = 0
    for between in _BETWEEN_CLAUSES.finditer(text):
        words = re.compile(r"\S.*\S").search(text, start, between.start())
        if words and " " in words[0]:
            yield words.span()
        start = between.end()


def implied(text: str) -> Iterator[tuple[int, int]]:
    """Whole clauses that tell of somebody's health in words that no list has."""
    personal = (span for span in clauses(text) if _SOMEBODY.search(fold(text[slice(*span)])))
    # What is left beside a detail that its words gave away says no more.
    unhidden = (span for span in personal if "[health_" not in text[max(0, span[0] - 12) : span[1] + 9])
    for start, end in islice(unhidden, _MOST_CLAUSES):
        if encode([_CODE.sub("", text[start:end])])[0] @ _direction() > LIKELY:
            yield start, end


@cache
def _direction() -> NDArray[np.float32]:
    return np.asarray(np.load(DIRECTION))


def details(text: str) -> Iterator[tuple[int, int]]:
    """Where each one is. "Is it safe in pregnancy?" is about a product, and tells of nobody."""
    for sentence in re.finditer(r"[^.!?\n]+[.!?]?", fold(text)):
        said = _SUPPOSED.sub(lambda found: " " * len(found[0]), sentence[0])
        if _SOMEBODY.search(said) or not _IN_GENERAL.search(said):
            for found in _DETAIL.finditer(said):
                yield sentence.start() + found.start(), sentence.start() + found.end()
