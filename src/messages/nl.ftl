### Dutch. The notes for translators are in en.ftl.

## Numbers and counts

decimal-mark = ,
thousands-mark = { "." }
csv-separator = ;
count-cases =
    { $count ->
        [one] { $count } test
       *[other] { $count } tests
    }
count-students =
    { $count ->
        [one] { $count } leerling
       *[other] { $count } leerlingen
    }
count-marks =
    { $count ->
        [one] { $count } score
       *[other] { $count } scores
    }
count-points =
    { $count ->
        [one] { $points } punt
       *[other] { $points } punten
    }
verbatim = { $text }

## Verdicts

verdict-accepted = juist
verdict-wrong-answer = fout antwoord
verdict-runtime-error = fout tijdens het uitvoeren
verdict-time-limit = tijdslimiet
verdict-memory-limit = geheugenlimiet
verdict-output-limit = te veel uitvoer
verdict-compile-error = compileerfout
verdict-broken-rule = voldoet niet aan de eisen
verdict-skipped = overgeslagen
verdict-missing = niet ingediend
verdict-judge-error = niet beoordeeld
tally = { $passed } van { $total } geslaagd
not-graded = niet beoordeeld
limits-only = Beoordeeld met alleen limieten: zonder sandbox kon een programma de antwoorden lezen.
cases-skipped = { $cases } overgeslagen, omdat de eerste drie te lang duurden

## Why a program stopped

cause-any-order = De volgorde van de regels maakt niet uit. Je ziet alleen de regels die ontbreken of er niet horen.
cause-rejected = De controle van de oefening keurt dit antwoord af.
cause-exit-status = Je programma eindigde met status { $status }; bij een normaal einde is dat 0.
cause-segmentation-fault = Je programma gebruikte geheugen waar het niet aan mag komen (een segmentation fault).
cause-arithmetic-fault = Je programma crashte bij een berekening, meestal een deling door nul.
cause-signal = Je programma is afgebroken door signaal { $signal }.
cause-cpu = Je programma rekende langer dan { $limit }. Stopt elke lus wel?
cause-wall = Je programma was na { $limit } nog steeds aan het wachten.
cause-memory = Je programma had meer dan { $limit } geheugen nodig.
cause-output = Je programma drukte meer dan { $limit } af. Stopt elke lus wel?
cause-scratch = Je programma bewaarde te veel: het maximum is { $limit } in { $scratch_files } bestanden.
cause-returned = De oproep geeft een andere waarde terug dan verwacht.
cause-printed = De oproep drukt iets anders af dan verwacht.
cause-other-exception = Bij deze oproep komt de verwachte exception er niet.
cause-raised = De oproep eindigt met een fout.
cause-unfinished = Je programma stopte voordat de oproep klaar was.
cause-cyclic = De oproep geeft een waarde terug die zichzelf bevat.
cause-huge = De oproep geeft een waarde terug die veel te groot is, of te diep genest.
cause-unprintable = De oproep geeft een object terug dat niet getoond kan worden: zijn __repr__ geeft een fout.
cause-stderr = De tekst op de foutuitvoer (stderr) is anders dan verwacht.
cause-other-status = Je programma eindigde met status { $written }, maar hier moet dat status { $expected } zijn.
cause-file-missing = Je programma heeft het bestand { $name } niet geschreven.
cause-file-differs = In het bestand { $name } staat iets anders dan verwacht.
cause-file-too-large = Het bestand { $name } is groter dan { $limit }.
checker-label = Controle
checker-label-for-teachers = Controle, voor leerkrachten
hidden-case-is-faulty = er zit een fout in een verborgen test; `judge check` toont welke

## A teacher's driver

driver-misses = De tests gebruiken `{ $name }`, maar dat staat niet in je programma. Controleer de naam en de hoofdletters.
driver-differs = Je `{ $name }` past niet bij de tests: controleer de parameters, het type, en of er `static` of `private` bij hoort. ({ $detail })
driver-miscount =
    { $has ->
        [one] Je `{ $name }` heeft { $has } parameter, maar de tests geven er { $given } mee.
       *[other] Je `{ $name }` heeft { $has } parameters, maar de tests geven er { $given } mee.
    }
driver-does-not-fit =
    De tests zijn niet samen met dit programma te compileren:
    { $said }
driver-passes-nothing =
    Geen enkele test slaagt.
    { $said }
driver-fails =
    de { $language }-driver van { $id } werkt ook niet met de goedgekeurde oplossing, dus het ligt niet aan dit programma; herstel de driver, de oplossing of de verwachte antwoorden
    { $reason }
driver-unproven =
    de fout kan in dit programma zitten of in de { $language }-driver; zet een oplossing in { $language } in solutions/{ $id }/accepted/ om dat uit te maken
    { $reason }
driver-clash =
    dit programma en de driver definiëren dezelfde naam; kies in de driver een minder gewone
    { $reason }
driver-not-for-language = deze oefening heeft geen driver in de taal van { $name }, alleen { $drivers }
driver-needs-source = { $name } is niet met de driver van deze oefening te compileren; geef de broncode
driver-with-calls = { $id } heeft een driver, dus geen enkele test kan `test = "calls"` hebben; maak daar een aparte oefening van
driver-has-no-main = de driver { $file } heeft geen `main`
two-lines =
    { $first }
    { $second }

## Rules on the code, and other deductions

rule-forbidden = In deze oefening mag je `{ $rule }` niet gebruiken. Het staat in { $file }, op regel { $line }: { $code }
rule-required = In deze oefening moet je `{ $rule }` gebruiken, en dat doet je programma niet.
score-rule-zero = De score is 0, omdat het programma zich niet aan de eisen van deze oefening houdt.
score-rule-penalty = Er gaat { $percent }% van de score af, omdat het programma zich niet aan de eisen van deze oefening houdt.
score-one-answer = De score is 0, omdat het programma altijd hetzelfde antwoord geeft, terwijl de juiste antwoorden verschillen.
headline-forbidden = Gebruikt `{ $rule }`, en dat mag niet
headline-required = Gebruikt `{ $rule }` niet, terwijl dat moet
test-rules = eisen aan de code
test-one-answer = altijd hetzelfde antwoord
rules-need-source = deze oefening stelt eisen aan de code, en die zijn bij { $name } niet te controleren; geef broncode in Python, C, C++, Java of JavaScript
rules-reader-failed = Python kon het programma niet lezen om de eisen aan de code te controleren: { $said }
attention-reference-breaks-rule = De referentie van { $exercise } voldoet niet aan de eisen aan de code, dus misschien klopt een eis niet. Kijk met `judge check -e { $typed }` welke.
    .window = De referentie van { $exercise } voldoet niet aan de eisen aan de code, dus misschien klopt een eis niet. Controleer de oefening bij "Oefeningen".

## What the sandbox refused

refused-read = De sandbox liet je programma { $path } niet lezen.
refused-change = De sandbox liet je programma { $path } niet schrijven of wijzigen.
refused-network = De sandbox liet je programma het netwerk niet gebruiken.
refused-signal = De sandbox liet je programma geen signaal naar een ander proces sturen.
refused-processes = De sandbox staat niet meer dan { $most_processes } processen of { $most_threads } threads toe.
refused-system-call = De sandbox weigerde de systeemoproep { $name }.

## Hints, as a student reads them

hint-letter-case = De hoofdletters kloppen niet.
hint-spacing = De spaties kloppen niet.
hint-leading-zeros = Let op de nullen vooraan in je getallen: 5 is hier niet hetzelfde als 05.
hint-blank-lines = De tekst klopt, maar de lege regels niet.
hint-line-breaks = De tekst klopt, maar hij is anders over de regels verdeeld.
hint-punctuation = De leestekens kloppen niet.
hint-sign-too-often = Alleen het teken `{ $sign }` verschilt: je drukt het af waar het niet hoort.
hint-sign-too-seldom = Alleen het teken `{ $sign }` verschilt: je laat het weg waar het wel hoort.
hint-accents = De accenten op de letters kloppen niet.
hint-look-alike = Je drukt { $written } af. Dat lijkt op { $expected }, maar het is een ander teken.
hint-typo = Let op de spelling: je schreef "{ $written }" in plaats van "{ $expected }".
hint-prompt-in-output = Er staat een vraag of extra tekst ("{ $text }") in je uitvoer: haal die weg en druk alleen het antwoord af.
hint-extra-text = Er staat extra tekst in je uitvoer ("{ $text }"): druk alleen het antwoord af.
hint-several-answers = Je programma drukt meer dan één antwoord af: beslis eerst, en druk dan één keer af.
hint-printed-list = Je drukt een lijst af, met haakjes en komma's. Druk de elementen zelf af, in Python met print(*lijst).
hint-printed-nul = In je uitvoer staat het onzichtbare teken '\0'. In C duidt dat het einde van een string aan, en je mag het zelf niet afdrukken.
hint-whole-number = Je drukt { $written } af in plaats van { $expected }: maak er een geheel getal van, in Python met int() of //.
hint-decimal-comma = Let op het verschil tussen een komma en een punt in de getallen.
hint-rounding = Let op de afronding en het aantal decimalen: je drukt { $written } af in plaats van { $expected }.
hint-wrapped-around = { $expected } is te groot voor een `int`: daarin wordt het { $written }.
hint-no-final-newline = De tekst klopt, maar ook na de laatste regel moet er een regeleinde komen.
hint-no-output = Je programma drukt niets af.
hint-extra-lines = Je uitvoer heeft te veel regels: { $written } in plaats van { $expected }.
hint-value-count = Je regel heeft { $written } waarden in plaats van { $expected }.
hint-invalid-text = Je uitvoer bevat bytes die geen UTF-8-tekst zijn.
hint-same-answer = Je programma geeft bij elke test hetzelfde antwoord.
hint-values-on-line = Je programma wil { $read } waarden uit één regel halen, maar die regel heeft er maar { $found }.
hint-crash-after-answer = Je uitvoer klopt, maar het programma gaat daarna verder en crasht: laat het stoppen na het antwoord.
hint-status-after-answer = Je uitvoer klopt. Laat het programma eindigen met status 0: exit(0), of in C `int main` met `return 0`.
hint-text-as-number = Je programma gebruikt tekst als getal: input() geeft tekst, dus zet die om met int() of float().
hint-index-out-of-range = Je programma gebruikt een index die niet bestaat: de eerste is 0 en de laatste is de lengte min 1.
hint-int-on-several-numbers = int() leest één getal, maar op de regel "{ $text }" staan er meer: splits die eerst met .split().
hint-prints-instead-of-returning = Je functie drukt iets af, maar geeft niets terug: gebruik return in plaats van print.
hint-returns-instead-of-printing = Je functie geeft het antwoord terug, maar ze moet het afdrukken met print.
hint-returns-nothing = Je functie geeft hier None terug: ze komt niet bij een return met een waarde, of die waarde is None.
hint-unwanted-print = Deze oproep mag niets afdrukken: haal de print uit je functie.
hint-other-type = Je functie geeft { $written } terug, maar dat moet { $expected } zijn.
hint-no-such-function = In je programma staat niets met de naam { $name }.
hint-misspelt-function = In je programma staat { $written }, maar dat moet { $name } heten.
hint-no-such-member = Je { $class } heeft geen methode of attribuut { $name }.
hint-misspelt-member = In je { $class } staat { $written }, maar dat moet { $name } heten.
hint-other-parameters = Je schreef { $definition }, en die parameters passen niet bij deze oproep.
hint-loading-stopped = Je programma vraagt invoer of stopt op regel { $line }, en dan bestaat { $name } nog niet. Zet je functies bovenaan.
value-none = None
value-bool = True of False
value-number = een getal
value-text = een string
value-bytes = bytes
value-list = een lijst
value-tuple = een tuple
value-set = een set
value-dict = een dictionary
value-object = een ander soort object
hint-missing-lines =
    { $written ->
        [one] Er ontbreken regels: je uitvoer stopt na { $written } regel, het moeten er { $expected } zijn.
       *[other] Er ontbreken regels: je uitvoer stopt na { $written } regels, het moeten er { $expected } zijn.
    }
hint-read-past-input =
    { $lines ->
        [one] Je programma leest verder dan de laatste regel: de invoer heeft maar { $lines } regel.
       *[other] Je programma leest verder dan de laatste regel: de invoer heeft maar { $lines } regels.
    }
character-digit = het cijfer { $character }
character-capital = { $character } (de hoofdletter { $small })
character-small = { $character } (de kleine letter { $capital })

## Hints, as headlines above a group of students

headline-letter-case = Verkeerde hoofdletters
headline-spacing = Verkeerde spaties
headline-leading-zeros = Nullen vooraan in een getal
headline-blank-lines = Lege regels te veel of te weinig
headline-line-breaks = De juiste tekst, anders over de regels verdeeld
headline-punctuation = Verkeerde leestekens
headline-one-sign = Eén teken te veel of te weinig
headline-accents = Verkeerde accenten
headline-look-alike = Een teken dat op het juiste lijkt
headline-typo = Een spelfout
headline-prompt-in-output = Een vraag of extra tekst in de uitvoer
headline-extra-text = Extra tekst in de uitvoer
headline-several-answers = Meer dan één antwoord afgedrukt
headline-printed-list = Een lijst afgedrukt in plaats van de elementen
headline-printed-nul = De '\0' op het einde van een string afgedrukt
headline-whole-number = Decimalen bij een geheel getal
headline-decimal-comma = Komma en punt verwisseld
headline-rounding = Verkeerde afronding of decimalen
headline-wrapped-around = Een getal dat te groot is voor een int
headline-no-final-newline = Geen regeleinde na de laatste regel
headline-no-output = Niets afgedrukt
headline-missing-lines = Te weinig regels uitvoer
headline-extra-lines = Te veel regels uitvoer
headline-value-count = Een verkeerd aantal waarden
headline-invalid-text = Uitvoer die geen UTF-8 is
headline-same-answer = Hetzelfde antwoord bij elke invoer
headline-read-past-input = Verder gelezen dan de laatste regel
headline-values-on-line = Meer waarden gelezen dan er op de regel staan
headline-crash-after-answer = Een fout na het juiste antwoord
headline-status-after-answer = Een foutstatus na het juiste antwoord
headline-text-as-number = Gerekend met tekst
headline-index-out-of-range = Een index die niet bestaat
headline-int-on-several-numbers = int() op een regel met meerdere getallen
headline-prints-instead-of-returning = Afdrukken in plaats van teruggeven
headline-returns-instead-of-printing = Teruggeven in plaats van afdrukken
headline-returns-nothing = Niets teruggeven
headline-unwanted-print = Een functie die onnodig iets afdrukt
headline-other-type = Het verkeerde type teruggeven
headline-no-such-function = Een functie die ontbreekt of anders heet
headline-no-such-member = Een methode of attribuut dat ontbreekt of anders heet
headline-other-parameters = Andere parameters dan in de oproep
headline-loading-stopped = Invoer vóór de functies
headline-compile-error = Een syntax- of compileerfout
headline-same-answers =
    { $count ->
        [one] Dezelfde foute uitvoer bij test { $case }
       *[other] Dezelfde foute uitvoer bij { $count } tests, zoals test { $case }
    }
headline-with-output = { $headline }: `{ $output }`
headline-same-cases =
    { $count ->
        [one] Test { $case } mislukt
       *[other] Dezelfde { $count } tests mislukken, zoals test { $case }
    }

## What the failures share, known mistakes, and the groups of the class report

shared-in-function = { $function }(): { $text }
shared-empty = Het loopt { $failed } keer fout met iets leegs in de invoer, en het lukt { $passed } keer zonder. Wat doet je code als er niets is om te overlopen?
shared-zero = Het loopt { $failed } keer fout met een 0 in de invoer, en het lukt { $passed } keer zonder. Ga eens na wat je code met die 0 doet.
shared-negative = Het loopt { $failed } keer fout met een negatief getal in de invoer, en het lukt { $passed } keer zonder. Ga eens na wat je code doet met getallen onder 0.
shared-equal = Het loopt { $failed } keer fout met twee gelijke getallen in de invoer, en het lukt { $passed } keer zonder. Kijk eens na wat je voorwaarden doen als twee waarden gelijk zijn.
shared-too-high = Bij { $count } tests is je getal precies { $amount } te groot. Zoek dus één oorzaak, zoals een beginwaarde of een grens.
shared-too-low = Bij { $count } tests is je getal precies { $amount } te klein. Zoek dus één oorzaak, zoals een beginwaarde of een grens.
shared-times-too-large = Bij { $count } tests is je getal precies { $factor } keer te groot: kijk je formule na.
shared-times-too-small = Bij { $count } tests is je getal precies { $factor } keer te klein: kijk je formule na.
shared-sign = Bij { $count } tests is alleen het teken van je getal fout: plus in plaats van min, of omgekeerd.
shared-missing-zero = Bij { $count } tests kloppen je getallen, maar ontbreekt er vooraan een nul, zoals 5 in plaats van 05.
shared-reversed = Bij { $count } tests geef je het juiste antwoord, maar dan in omgekeerde volgorde.
shared-last-missing = Bij { $count } tests ontbreekt alleen de laatste waarde. Kijk eens hoe je lus eindigt: komt de laatste waarde nog aan de beurt?
shared-swapped = Bij { $count } tests geef je "{ $one }" in plaats van "{ $other }" of omgekeerd: je voorwaarde lijkt het tegenovergestelde te zeggen van wat je bedoelt.
shared-other-word = Bij { $count } tests is er maar één verschil: je schrijft "{ $written }" in plaats van "{ $expected }".
shared-missing-word = Bij { $count } tests is er maar één verschil: "{ $expected }" ontbreekt.
shared-extra-word = Bij { $count } tests is er maar één verschil: "{ $written }" staat er te veel.
shared-past-sixty = Je minuten of seconden lopen op tot 60 of meer, terwijl 60 seconden een minuut vormen en 60 minuten een uur.
shared-unchanged-input = Bij { $count } tests druk je de invoer gewoon weer af. Komt het resultaat van je berekening wel terecht op de regel die afdrukt?
shared-other-order = Bij { $count } tests heb je de juiste waarden, en klopt alleen de volgorde niet.
shared-missing-character = Bij { $count } tests is er maar één verschil: er ontbreekt een `{ $character }`. Ga eens na wat je code doet als ze dat teken leest.
hint-known-mistake = Je programma doet net hetzelfde als een programma met deze fout. Kijk eens na of jij ze ook maakt: { $description }
hint-broken-byte = Op regel { $line } van je uitvoer staat op plaats { $column } de byte { $byte }, en dat is geen teken in UTF-8.
hint-printed-eof = Op regel { $line } van je uitvoer staat op plaats { $column } de byte { $byte }. In C krijg je die als je EOF (-1) als teken afdrukt: test dus eerst op EOF.
headline-shared-empty = Fout bij lege invoer
headline-shared-zero = Fout bij invoer met een 0
headline-shared-negative = Fout bij negatieve getallen
headline-shared-equal = Fout bij gelijke waarden
headline-shared-difference = Telkens evenveel te groot of te klein
headline-shared-factor = Telkens dezelfde factor te groot of te klein
headline-shared-sign = Het verkeerde teken
headline-shared-missing-zero = Geen nul vooraan in een getal
headline-shared-reversed = Het antwoord in omgekeerde volgorde
headline-shared-last-missing = De laatste waarde ontbreekt
headline-shared-swapped = De twee antwoorden omgewisseld
headline-shared-wording = Andere woorden rond het juiste antwoord
headline-shared-past-sixty = 60 of meer minuten of seconden
headline-shared-unchanged-input = De invoer, ongewijzigd afgedrukt
headline-shared-other-order = De juiste waarden in een andere volgorde
headline-shared-missing-character = Eén letter of cijfer dat wegvalt
headline-known-mistake = Lijkt op een gekende fout: { $description }
headline-error = Een crash met { $name }
headline-other-crash = Een crash
headline-out-of-time = Tijd op: een oneindige lus, of te traag
headline-out-of-memory = Te veel geheugen gebruikt
headline-too-much-output = Veel te veel uitvoer
page-ungrouped = Niet juist, maar in geen enkele groep hierboven

## Python's exceptions, loops and traces

python-undefined-name = `{ $name }` bestaat niet: je hebt nergens iets die naam gegeven.
python-misspelt-name = `{ $name }` bestaat niet; bedoel je `{ $meant }`?
python-defined-elsewhere = `{ $name }` bestaat hier niet. Je maakt het op regel { $line }, maar die regel is nog niet uitgevoerd of hoort bij een andere functie.
python-import-missing = Je moet `{ $name }` eerst importeren: zet bovenaan `{ $statement }`.
python-no-value-yet = `{ $name }` heeft hier nog geen waarde: je gebruikt die variabele voor je er iets in stopt.
python-no-value-or-misspelt = `{ $name }` heeft nog geen waarde. Bedoel je `{ $meant }`? Geef die variabele anders eerst een beginwaarde.
python-global-variable = Je geeft `{ $name }` een waarde in deze functie. Daardoor is het een lokale variabele, niet die van buiten de functie, en hier zit er nog niets in.
python-empty-sequence = `{ $what }` is leeg, dus `{ $whole }` bestaat niet.
python-index-out-of-range = `{ $whole }` vraagt index { $index }, maar `{ $what }` heeft alleen de indexen 0 tot en met { $last }.
python-missing-key = In `{ $what }` zit geen sleutel { $key }.
python-division-by-zero = `{ $what }` is hier 0, en je kunt niet delen door 0.
python-text-as-number = In `{ $what }` zit de tekst { $value }: zet die om met { $convert }().
python-number-joined-to-text = `{ $what }` is een getal, en dat kun je niet met + aan tekst plakken. Schrijf str({ $what }), of gebruik een f-string.
python-mixed-types = `{ $left }` is { $left_type } en `{ $right }` is { $right_type }; daartussen werkt { $operator } niet.
python-none-value = `{ $what }` is hier None, dus daar kun je niets mee doen.
python-method-gives-none = `{ $what }` is hier None. Let op: .{ $method }() past je lijst of set zelf aan, en geeft None terug.
python-not-called = `{ $what }` is een functie, en die roep je hier niet op: zet er ronde haakjes achter.
python-holds-function = In `{ $what }` zit de functie `{ $function }` zelf, niet haar resultaat: zet er op regel { $line } ronde haakjes achter.
python-square-brackets = `{ $what }` is een functie: roep ze op met ronde haakjes ( ), vóór of in plaats van de vierkante.
python-not-callable = `{ $what }` is { $kind } en geen functie, dus er kunnen geen ronde haakjes achter staan.
python-hidden-builtin = Je hebt een variabele `{ $name }`, waardoor de functie { $name }() niet meer werkt. Geef die variabele een andere naam.
python-not-indexable = `{ $what }` is { $kind }, dus daar kun je met [ ] niets uit halen.
python-unchangeable = `{ $what }` is { $kind }, en die kun je niet wijzigen. Maak een nieuwe, of gebruik een lijst.
python-not-iterable = `{ $what }` is { $kind }, maar hier heeft Python iets nodig om te overlopen, zoals een lijst of range().
python-item-added-to-list = `{ $what }` is een lijst, en daar kun je met += alleen een andere lijst aan plakken. Eén element voeg je toe met `{ $what }.append({ $item })`.
python-nothing-to-unpack = Je wilt hier meerdere variabelen tegelijk invullen, maar je hebt alleen { $kind }.
python-no-length = `{ $what }` is { $kind }, en dat heeft geen lengte.
python-no-whole-number = `{ $what }` is { $kind }, maar hier is een geheel getal nodig.
python-wrong-index = `{ $what }` is { $kind }, maar een index moet een geheel getal zijn.
python-no-such-attribute = `{ $what }` is { $kind }, en daar kun je `{ $name }` niet op gebruiken.
python-misspelt-attribute = Bij `{ $what }` bestaat `{ $name }` niet; bedoel je `{ $meant }`?
python-other-arguments = De oproep `{ $call }` past niet bij de parameters van `{ $definition }`.
python-argument-count = Het aantal waarden tussen de haakjes van { $name }() klopt niet: je geeft er { $count } mee.
python-decimal-as-int = int() kan { $value } niet lezen, want dat is een kommagetal: gebruik float().
python-decimal-comma-as-number = Python kan { $value } niet als één getal lezen, door de komma.
python-not-a-number = { $convert }() krijgt hier de tekst { $value }, en dat is geen getal.
python-nothing-to-choose-from = `{ $what }` is leeg, dus { $name }() heeft niets om uit te kiezen.
python-not-found-in = { $value } zit niet in `{ $what }`.
python-too-many-values = Je wilt hier { $count } variabelen invullen, maar er zijn te veel waarden.
python-too-few-values = Je wilt hier { $count } variabelen invullen, maar er zijn te weinig waarden.
python-endless-recursion = `{ $name }` blijft zichzelf oproepen, dieper dan Python toelaat. Komt de functie ooit bij een geval waarin ze stopt?
python-missing-file = Het bestand { $name } bestaat hier niet. Kijk de naam na, en laat mappen van je eigen computer weg.
python-missing-module = De module `{ $name }` bestaat hier niet. Kijk de naam na, en dien ze mee in als je ze zelf schreef.
python-changed-in-loop = Deze lus overloopt een dictionary of set die intussen groter of kleiner wordt. Overloop een kopie.
python-headline-undefined-name = Een naam die niet bestaat
python-headline-import-missing = Een vergeten import
python-headline-no-value-yet = Een variabele die nog geen waarde heeft
python-headline-empty-sequence = Iets uit een lege lijst halen
python-headline-missing-key = Een sleutel die niet bestaat
python-headline-division-by-zero = Delen door nul
python-headline-number-joined-to-text = Een getal aan tekst plakken
python-headline-mixed-types = Types die niet samengaan
python-headline-none-value = Verder werken met None
python-headline-not-called = Een functie zonder haakjes
python-headline-not-callable = Iets oproepen dat geen functie is
python-headline-wrong-type = Een waarde van het verkeerde type
python-headline-no-such-attribute = Een methode die niet bestaat
python-headline-other-arguments = Een verkeerd aantal argumenten
python-headline-not-a-number = Tekst die niet om te zetten is in een getal
python-headline-not-found-in = Iets zoeken dat er niet is
python-headline-unpacking = Te veel of te weinig waarden
python-headline-endless-recursion = Recursie zonder einde
python-headline-missing-file = Een bestand dat niet bestaat
python-headline-missing-module = Een module die niet bestaat
python-headline-changed-in-loop = Wijzigen wat een lus overloopt
python-input-has-ended = De invoer is op, maar deze lus blijft om meer vragen.
python-long-loop = Deze lus was na { $rounds } rondes nog altijd bezig.
python-long-loop-with-values = Deze lus was na { $rounds } rondes nog altijd bezig, met { $values }.
headline-input-has-ended = Invoer blijven vragen als die op is
headline-long-loop = Een lus die niet op tijd stopt
value-whole-number = een geheel getal
value-decimal-number = een kommagetal
value-type = de naam van een type
value-module = een module
value-of-type = een object van het type { $name }
trace-heading = Zo kwam je programma aan dit antwoord:
trace-true = was waar
trace-false = was niet waar
trace-loop =
    { $rounds ->
        [0] had niets om te overlopen
        [one] deed één ronde
       *[other] deed { $rounds } rondes
    }
trace-changed = veranderde { $name } als laatste
trace-printed = drukte het eerste verschil af
trace-returned = gaf { $value } terug
trace-ended-without-return = daarna eindigde de functie zonder return
trace-ended-without-printing = daarna eindigde het zonder nog iets af te drukken
trace-with-values = { $event }, met { $values }
label-so-far = tot dan
page-step-through = Doorloop dit stap voor stap
page-step = Stap
page-step-variables = Variabelen vóór deze regel
page-step-printed = Tot nu toe afgedrukt
page-steps-cut = Alleen de eerste { $steps } stappen zijn bewaard.

## What a browser cannot judge

browser-no-checker = De antwoorden worden door een controleprogramma beoordeeld, en dat blijft bij de leerkracht.
browser-no-driver = De oefening wordt getest met een driver, en die werkt niet in een browser.
browser-too-large = De tests zijn samen groter dan { $limit }.
browser-faulty-case = Er zit een fout in de test { $name }; `judge check` zegt welke.
browser-too-deep =
    De oproepen in je programma gaan dieper dan een browser toelaat, dus het kan hier niet beoordeeld worden.
    Blijft een functie zichzelf oproepen? Als de recursie wel stopt, kan je programma toch juist zijn.
browser-no-threads =
    Python heeft in een browser geen threads, andere programma's of asyncio, dus je programma kan hier niet beoordeeld worden.
browser-no-module = Python heeft in een browser geen module `{ $name }`, dus je programma kan hier niet beoordeeld worden.

## A failed case

label-input = invoer
label-arguments = argumenten
label-before = vooraf
label-call = oproep
label-line = regel { $number }
label-expected = verwacht
label-yours = van jou
label-printed = afgedrukt
label-output = uitvoer
label-both = beide
label-error = fout
text-empty = «leeg»
text-nothing = «niets»
text-and-more = «en meer»
text-lines-in-all = «{ $total } regels in totaal»
diff-cut = «+n» staat voor n tekens die niet getoond worden
diff-continues = «er volgen meer regels: { $wanted } verwacht, { $got } afgedrukt»
page-diff-cut = «+n» staat voor n tekens die niet getoond worden.
page-diff-continues = Er volgen meer regels: { $wanted } verwacht, { $got } afgedrukt.
hidden-case = verborgen test { $number }
fail-alike =
    { $count ->
        [one] Nog { $count } test mislukt op dezelfde manier: { $names }
       *[other] Nog { $count } tests mislukken op dezelfde manier: { $names }
    }
same-verdict = Met dezelfde uitslag: { $names }
also-failed = Ook mislukt ({ $count }; --all toont ze): { $names }
page-also-failed = Ook mislukt ({ $count }): { $names }

## Causes in C, C++ and Java

code-semicolon = Op het einde van deze regel ontbreekt een puntkomma (;).
code-unmatched-brace = Je accolades kloppen niet: bij elke {"{"} hoort precies één {"}"}.
code-undeclared = `{ $name }` is hier niet gekend. Kijk de spelling na en declareer het eerst: een naam bestaat alleen binnen de accolades waar je hem declareert.
code-misspelt = `{ $name }` bestaat niet. Bedoel je `{ $meant }`?
code-declared-twice = Je declareert `{ $name }` twee keer. Kies een andere naam, of laat het type weg als je een variabele alleen wilt wijzigen.
code-arguments = De argumenten van deze oproep passen niet bij de parameters.
code-curly-quotes = Op deze regel staan gekrulde aanhalingstekens, zoals uit een tekstverwerker. Typ rechte: " of '.
code-unclosed-text = Op deze regel open je een aanhalingsteken, maar je sluit het niet.
code-else = Deze `else` hoort bij geen enkele `if`. Staat er een puntkomma na `if (…)`, of ontbreken er accolades?
code-assignment = Met één = geef je een variabele een waarde. Vergelijken doe je met ==.
code-uninitialised = Je gebruikt `{ $name }` hier voor er een waarde in zit. Geef die variabele eerst een beginwaarde.
code-maybe-uninitialised = `{ $name }` heeft hier niet altijd al een waarde. Geef die variabele een beginwaarde.
code-missing-return = Deze functie moet een waarde teruggeven, maar kan eindigen zonder `return`.
code-division-by-zero = Op deze regel deel je door nul.
code-recursion = Deze oproep blijft zichzelf herhalen. Komt je recursie wel bij het basisgeval?
code-index = Index { $index } bestaat hier niet: de indexen lopen van 0 tot en met { $last }.
code-index-in-empty = Index { $index } bestaat niet: er is geen enkel element.
code-outside = Op deze regel ga je buiten een array of een string. De eerste index is 0 en de laatste is de lengte min 1.
c-no-main = Je programma heeft geen functie `main`, en daar moet het beginnen.
c-undefined-function = Je gebruikt hier `{ $name }`, maar dat is nergens gedefinieerd. Kijk de spelling na.
c-called-too-early = Je roept `{ $name }` op voor die functie gedeclareerd is. Zet de functie, of haar prototype, boven de oproep.
c-microsoft-function = `{ $name }` komt uit Visual Studio en bestaat hier niet. Gebruik `{ $usual }`.
c-windows-function = `{ $name }` bestaat alleen op Windows. Laat het weg.
c-windows-header = `{ $name }` bestaat alleen op Windows. Laat deze regel weg, en ook wat je eruit gebruikt.
c-unknown-header = Er is geen bestand `{ $name }`. Kijk de spelling na, of dien het mee in als het van jou is.
c-include = Voor `{ $name }` heb je bovenaan `#include <{ $header }>` nodig.
c-array-assigned = Een array kun je geen waarde geven met =. Kopieer de elementen, of gebruik `strcpy` voor een string.
c-remainder = % werkt alleen met gehele getallen, en hier gebruik je een `float` of een `double`.
c-missing-address = `scanf` heeft het adres van een variabele nodig: zet & voor de naam.
c-format = De %-code op deze regel verwacht `{ $needed }`, maar krijgt `{ $given }`. Kies de code die bij het type past.
c-format-lacks-value = Op deze regel staan meer %-codes dan waarden.
c-assigned-comparison = Zo bewaar je het resultaat van de vergelijking, 0 of 1, en niet het teken. Zet haakjes: `(c = getchar()) != …`.
c-empty-if = Door de puntkomma stopt deze `if` meteen. Wat erna komt, wordt dus altijd uitgevoerd.
c-chained-comparison = `a < b < c` betekent hier niet hetzelfde als in de wiskunde. Schrijf `a < b && b < c`.
c-text-comparison = Tekst tussen dubbele aanhalingstekens kun je zo niet vergelijken. Gebruik 'a' voor één teken, en `strcmp` voor een string.
c-several-characters = Tussen enkele aanhalingstekens past maar één teken, zoals 'a' of '\n'. Op deze regel staan er meer.
c-no-effect = Met == vergelijk je alleen, dus hier verandert er niets. Een waarde geef je met één =.
c-overflow = Het resultaat van deze berekening past niet in het type `{ $name }`.
c-null = Op deze regel gebruik je een pointer die NULL is.
c-unterminated = Op deze regel lees je een string tot voorbij het einde van de array. Eindigt je string wel op '\0'?
c-character-as-text = Op deze regel geef je één teken mee, terwijl er een hele string nodig is. De waarde van een cijfer `c` is `c - '0'`.
c-freed = Op deze regel gebruik je geheugen dat al vrijgegeven is.
c-bad-free = Op deze regel geef je geheugen vrij dat nooit gereserveerd werd, of al vrij is.
c-invalid-access = Een pointer of een index op deze regel wijst naar geheugen dat niet van je programma is.
c-stuck-at-end = De invoer is op, maar deze regel blijft proberen te lezen. Stop de lus zodra je EOF krijgt.
c-scanf-stuck = De invoer is op, maar deze lus blijft lezen. `scanf` laat je variabelen dan ongewijzigd en geeft EOF terug: controleer dus wat `scanf` teruggeeft.
c-slash = Een nieuwe regel schrijf je als \n, met een backslash. Op deze regel staat /n.
c-never-prints = Je programma drukt nergens iets af, dus het kan nog geen antwoord geven.
c-never-called = Je functie `{ $name }` drukt af, maar wordt nergens opgeroepen. Roep ze op vanuit `main`.
c-input-too-large = In de invoer staat { $number }, en dat is te groot voor `%d` en een `int`. Lees het in een groter type in, of cijfer per cijfer.
c-long-loop = Deze lus, of een lus erbinnen, was nog bezig toen je programma gestopt werd.
code-needs-line-end = Deze invoer eindigt zonder regeleinde. Mét zo'n regeleinde geeft je programma het juiste antwoord: verwerk de laatste waarde dus ook als de invoer op is.
c-some-uninitialised = Op deze regel gebruik je een variabele die nooit een beginwaarde kreeg.
c-scanf-at-end = De invoer was al op voor deze `scanf` al zijn waarden gelezen had.
c-scanf-mismatch = Deze `scanf` kon zijn waarden niet lezen: wat er in de invoer staat, past niet bij wat je tussen de aanhalingstekens vraagt.
cpp-std = Schrijf `std::{ $name }`, of zet `using namespace std;` onder je includes.
cpp-not-a-number = Op deze regel zet je een string om in een getal, maar die string begint niet met een getal.
java-import = Voor `{ $name }` heb je bovenaan `import { $package }.{ $name };` nodig.
java-unknown-name = Java kent `{ $name }` hier niet. Kijk de spelling en de hoofdletters na.
java-unknown-field = Dit object heeft geen veld `{ $name }`. Kijk de spelling na; bij een methode horen haakjes na de naam.
java-wrong-type = Op deze regel gebruik je het type `{ $given }`, terwijl er `{ $needed }` nodig is.
java-static = In een static methode, zoals `main`, kun je dit alleen via een object gebruiken. Maak eerst een object, of maak dit ook `static`.
java-throws = Deze regel kan een IOException geven. Zet `throws IOException` na de parameters van je methode, of vang ze op.
java-several-scanners = Je maakt meer dan één Scanner op System.in, en de eerste neemt alle invoer al mee. Maak er één en gebruik die overal.
java-input-mismatch = Wat er nu in de invoer staat, is niet het soort waarde dat je op deze regel inleest.
java-number-too-large = Het getal dat je op deze regel inleest, is te groot voor zijn type.
java-not-a-number = Van de tekst "{ $text }" kun je op deze regel niet dat soort getal maken.
java-rest-of-line = Op deze regel zet je een lege tekst om in een getal. Na `nextInt()` geeft `nextLine()` eerst de lege rest van die regel.
java-null = Op deze regel gebruik je iets dat `null` is: er zit geen object in.
java-format = Een %-code op deze regel past niet bij de waarde: %d is voor gehele getallen en %f voor kommagetallen.
java-changed-in-loop = Je wijzigt de collectie terwijl deze lus ze overloopt. Overloop een kopie, of gebruik `removeIf`.
cause-invalid-access = Deze oefening controleert ook het geheugen, en je programma gebruikt geheugen waar het niet aan mag komen.
memory-checks-unavailable = memory_checks heeft een compiler nodig waarvan -fsanitize=address hier werkt; installeer de bijbehorende bibliotheek (libasan, of compiler-rt voor clang), of verwijder de instelling
headline-compiled =
    { $kind ->
        [missing_semicolon] Een puntkomma ontbreekt
        [unmatched_brace] De accolades kloppen niet
        [undefined_name] Een naam die niet bestaat
        [declared_twice] Een naam die twee keer gedeclareerd is
        [argument_count] Argumenten die niet passen
        [curly_quotes] Gekrulde aanhalingstekens
        [unclosed_text] Een aanhalingsteken dat niet gesloten wordt
        [else_without_if] Een else zonder if
        [assignment_in_condition] Een toekenning in een voorwaarde
        [uninitialised] Een variabele zonder beginwaarde
        [missing_return] Een return ontbreekt
        [division_by_zero] Deling door nul
        [endless_recursion] Recursie die niet stopt
        [index_out_of_range] Een index die niet bestaat
        [no_main] Geen functie main
        [windows_only] Code die alleen op Windows werkt
        [unknown_header] Een include die niet bestaat
        [missing_import] Een include of import ontbreekt
        [wrong_type] Een waarde van het verkeerde type
        [missing_address] scanf zonder &
        [wrong_format] Een %-code die niet past
        [empty_body] Een puntkomma na if
        [chained_comparison] a < b < c
        [text_comparison] Tekens en strings verward
        [slash_for_backslash] /n voor een nieuwe regel
        [no_effect] == in plaats van =
        [overflow] Een getal dat niet in zijn type past
        [null_value] null gebruikt
        [unterminated_text] Een string zonder einde
        [input_ended] Blijven lezen als de invoer op is
        [read_past_input] Meer lezen dan er is
        [unreadable_input] Invoer in de verkeerde vorm gelezen
        [not_a_number] Tekst die geen getal is
        [needs_object] Niet static, en geen object
        [unreported_exception] Een exception zonder throws
        [several_scanners] Meer dan één Scanner
        [never_prints] Een programma dat niets afdrukt
        [long_loop] Een lus die niet op tijd stopt
        [needs_line_end] Rekenen op een laatste regeleinde
        [changed_in_loop] Een collectie die in haar lus wijzigt
       *[invalid_access] Ongeldig gebruik van geheugen
    }

## Python's syntax errors

syntax-colon-at-end = Op het einde van deze regel ontbreekt een dubbelpunt (:).
syntax-colon-after = Na `{ $before }` ontbreekt een dubbelpunt (:).
syntax-unclosed-bracket = Een `{ $open }` op deze regel wordt nergens gesloten: zet er een `{ $close }` bij, of haal de `{ $open }` weg als die te veel is.
syntax-unopened-bracket = Een `{ $close }` op deze regel wordt nergens geopend: zet er een `{ $open }` bij, of haal de `{ $close }` weg als die te veel is.
syntax-closed-too-early = Op deze regel sluiten de haakjes al, terwijl de volgende regels er nog bij horen: er staat een `{ $open }` te weinig of een `{ $close }` te veel.
syntax-other-bracket = Je opent met `{ $open }`, maar sluit met `{ $close }`: de twee haakjes moeten van dezelfde soort zijn.
syntax-f-string-brace = In een f-string hoort bij elke {"{"} een {"}"}. Gebruik daartussen andere aanhalingstekens dan die rond de f-string.
syntax-unclosed-text = Op deze regel staat een aanhalingsteken te weinig of te veel: een tekst begint en eindigt met hetzelfde aanhalingsteken.
syntax-unclosed-long-text = Een tekst die met { $quotes } begint, moet ook met { $quotes } eindigen. In je programma is dat ergens niet zo.
syntax-apostrophe = Door de apostrof in je tekst stopt die tekst te vroeg: zet de tekst tussen dubbele aanhalingstekens (").
syntax-backslash-in-text = In een tekst verandert een backslash (\) de betekenis van het teken erna. Wil je een echte backslash, schrijf er dan twee: \\.
syntax-bare-text = Als deze woorden een tekst zijn, moeten ze tussen aanhalingstekens staan: "zoals dit".
syntax-curly-quotes = Python herkent { $written } niet als aanhalingsteken: typ een recht aanhalingsteken, " of '.
syntax-invisible-character = Op deze regel staat een onzichtbaar teken ({ $code }). Dat komt vaak door te plakken: typ de regel opnieuw.
syntax-stray-character = Python kent het teken `{ $written }` niet, behalve binnen een tekst.
syntax-stray-backslash = Buiten een tekst mag een backslash (\) alleen het allerlaatste teken van een regel zijn. Delen doe je met /.
syntax-stray-colon = Deze regel begint geen blok, dus hoort er geen dubbelpunt (:) op het einde.
syntax-pasted-prompt = De `>>>` hoort bij de shell van Python, niet bij je programma: haal die weg.
syntax-write-instead = In Python schrijf je `{ $right }`, niet `{ $written }`.
syntax-expected-instead = Python verwacht hier `{ $right }`, niet `{ $written }`.
syntax-increment = Python kent `{ $sign }{ $sign }` niet: schrijf `{ $sign }= 1`.
syntax-comment = In Python begint commentaar met #.
syntax-braces = In Python staan er geen accolades rond een blok: eindig de regel met een dubbelpunt (:) en laat de regels eronder inspringen.
syntax-declaration = In Python staat er niets voor de naam van een nieuwe variabele: laat `{ $written }` weg.
syntax-counting-loop = In Python ziet een lus die telt er zo uit: `for i in range(10):`.
syntax-call-brackets = Wat je aan `{ $name }` meegeeft, moet tussen haakjes staan: `{ $name }(...)`.
syntax-between-texts = `{ $written }` staat buiten de aanhalingstekens. Is het een variabele, zet dan aan beide kanten een komma of een +. Hoort het bij de tekst, gebruik dan binnen die tekst de andere soort aanhalingstekens.
syntax-broken-off = Voor Python stopt de instructie op het einde van deze regel. Wil je op de volgende regel verdergaan, zet dan de hele voorwaarde tussen haakjes.
syntax-def-brackets = Na de naam van een functie komen haakjes, ook als ze geen parameters heeft: `def { $name }():`.
syntax-condition-after-else = Na `else` komt geen voorwaarde: gebruik `elif`, of laat de voorwaarde weg.
syntax-elif-without-condition = Na `elif` hoort een voorwaarde. Voor alle andere gevallen gebruik je `else`.
syntax-single-equals = Vergelijken doe je met `==`. Met één `=` geef je een variabele een waarde.
syntax-misspelt-keyword = Python begrijpt `{ $written }` hier niet. Bedoel je `{ $right }`?
syntax-capital-keyword = Schrijf `{ $right }` met kleine letters: Python kent `{ $written }` niet.
syntax-keyword-as-name = `{ $written }` is een sleutelwoord van Python, dus je mag het niet als naam gebruiken.
syntax-digit-before-name = Een naam mag niet met een cijfer beginnen. Wil je vermenigvuldigen, schrijf dan `{ $number } * { $name }`.
syntax-two-names = In een naam mag geen spatie staan: schrijf `{ $before }_{ $after }`. Zijn het twee namen, dan moet er een komma of een punt tussen staan.
syntax-leading-zero = Een geheel getal mag niet met 0 beginnen: laat die nul weg.
syntax-doubled = `{ $written }` staat er twee keer na elkaar: haal er één weg.
syntax-doubled-or-gap = `{ $written }` staat er twee keer na elkaar: haal er één weg, of vul aan wat ertussen hoort.
syntax-missing-word = Na `{ $before }` ontbreekt `{ $right }`.
syntax-missing-else = Bij een `if` midden in een regel hoort ook een `else`: `a if voorwaarde else b`.
syntax-missing-if = Voor deze `else` ontbreekt een `if`: schrijf `a if voorwaarde else b`.
syntax-missing-first-word = Deze regel heeft een dubbelpunt (:), maar begint niet met een woord zoals `if`, `else`, `for`, `while` of `def`.
syntax-missing-lambda = Voor `{ $after }` lijkt het woord `lambda` te ontbreken.
syntax-missing-dot = Tussen `{ $before }` en `{ $after }` ontbreekt een punt.
syntax-missing-comma = Tussen `{ $before }` en `{ $after }` ontbreekt iets, zoals een komma of een operator.
syntax-missing-comma-or-colon = Tussen `{ $before }` en `{ $after }` ontbreekt iets, zoals een komma, een dubbelpunt of een operator.
syntax-missing-comparison = Tussen `{ $before }` en `{ $after }` ontbreekt een operator, zoals `==`, `in`, `and` of `+`.
syntax-missing-equals = Tussen `{ $before }` en `{ $after }` ontbreekt iets. Een variabele geef je een waarde met `=` of `+=`.
syntax-two-statements = Bij `{ $after }` begint een nieuwe instructie: zet die op een aparte regel.
syntax-value-before = Voor `{ $after }` ontbreekt een naam of een waarde.
syntax-value-after = De regel stopt na `{ $before }`, maar daar moet nog een naam of een waarde volgen.
syntax-value-between = Tussen `{ $before }` en `{ $after }` ontbreekt een naam of een waarde.
syntax-assign-to-call = Links van `{ $sign }` staat een oproep met ronde haakjes, en die kan geen waarde krijgen. Daar hoort een variabele, of een element zoals `lijst[0]`.
syntax-assign-to-value = Links van `{ $sign }` staat een vaste waarde, maar daar hoort een variabele: `naam { $sign } waarde`.
syntax-assign-to-calculation = Links van `{ $sign }` staat een berekening of een vergelijking, maar daar hoort een variabele: `naam { $sign } waarde`.
syntax-same-parameter = Twee parameters heten `{ $name }`: geef ze elk een eigen naam.
syntax-default-first = Parameters met een standaardwaarde, zoals `n=0`, komen na de parameters zonder standaardwaarde.
syntax-named-first = In een oproep komen argumenten met een naam, zoals `end=""`, na de argumenten zonder naam.
syntax-too-deep = Deze regel springt verder in dan de vorige, terwijl daar geen blok begint. Zet ze recht onder elkaar.
syntax-first-line-indented = De eerste regel code mag niet inspringen: haal de witruimte ervoor weg.
syntax-uneven-indent = Deze regel springt te veel of te weinig in: de regels van één blok beginnen recht onder elkaar.
syntax-mixed-tabs = Je programma springt in met tabs en met spaties. Dat ziet er hetzelfde uit, maar niet voor Python: gebruik alleen spaties.
syntax-empty-block = Deze regel eindigt op een dubbelpunt, dus moet minstens één regel eronder verder inspringen.
syntax-lone-branch = Deze `{ $word }` hoort bij geen enkele `{ $opener }`. Hij moet recht onder zijn `{ $opener }` staan, met daartussen alleen regels die verder inspringen.
syntax-after-else = Deze `{ $word }` komt na een `else`, maar `else` is altijd de laatste tak.
syntax-lone-try = Bij deze `try` hoort een `except`, die even ver inspringt.
syntax-outside-function = `{ $word }` werkt alleen binnen een functie. Hoort deze regel bij een functie, laat hem dan verder inspringen dan de `def`.
syntax-outside-loop = `{ $word }` werkt alleen binnen een lus. Hoort deze regel bij een lus, laat hem dan verder inspringen dan de `for` of `while`.

headline-syntax-missing-colon = Een dubbelpunt vergeten
headline-syntax-unmatched-bracket = Haakjes die niet kloppen
headline-syntax-missing-quote = Aanhalingstekens die niet kloppen
headline-syntax-curly-quotes = Gekrulde aanhalingstekens
headline-syntax-stray-character = Een teken dat er niet hoort
headline-syntax-pasted-prompt = Code geplakt met >>>
headline-syntax-missing-operator = Een komma of operator vergeten
headline-syntax-missing-value = Een naam of waarde vergeten
headline-syntax-missing-keyword = Een sleutelwoord vergeten
headline-syntax-misspelt-keyword = Een sleutelwoord verkeerd geschreven
headline-syntax-doubled-word = Een woord of teken dat er twee keer staat
headline-syntax-wrong-sign = Een verkeerd teken of een verkeerde operator
headline-syntax-single-equals = Vergelijken met = in plaats van ==
headline-syntax-other-language = Geschreven zoals in een andere programmeertaal
headline-syntax-missing-brackets = Een oproep of def zonder haakjes
headline-syntax-condition-after-else = Een voorwaarde na else
headline-syntax-invalid-name = Een naam die niet mag
headline-syntax-invalid-number = Een getal dat met 0 begint
headline-syntax-invalid-assignment = Toekennen aan iets wat geen variabele is
headline-syntax-invalid-arguments = Parameters of argumenten die niet kloppen
headline-syntax-indentation = Verkeerd ingesprongen
headline-syntax-mixed-tabs = Tabs en spaties door elkaar
headline-syntax-empty-block = Niets ingesprongen na een dubbelpunt
headline-syntax-misplaced-keyword = Een sleutelwoord op de verkeerde plaats

## judge check

check-summary =
    { $total ->
        [one] { $good } van 1 programma krijgt het oordeel dat het moet krijgen
       *[other] { $good } van { $total } programma's { $good ->
            [one] krijgt het oordeel dat het moet krijgen
           *[other] krijgen het oordeel dat ze moeten krijgen
        }
    }
check-skipped = { $skipped } overgeslagen
check-as-filed = { $verdict }, zoals bedoeld
check-not-as-filed = { $verdict }, maar bedoeld als { $filed }
check-as-filed-by-kattis = { $verdict }; volgens Kattis { $filed }, zoals bedoeld
check-graver-by-kattis = { $verdict }, maar ook een zwaardere fout, en die telt volgens Kattis
check-disputed = De referentie wijkt af van { $files }. Verbeter de referentie, of gebruik `judge bless` als die juist is.
and-more-files = { $file } en nog { $more }

## Editing an exercise

edit-not-text = { $path } is te groot voor deze editor, of is geen tekst.
edit-outside-course = { $path } is een koppeling die buiten de cursus leidt, en wordt hier dus niet geopend.
edit-not-of-exercise = { $path } is geen opgave, oplossing of instellingenbestand van deze oefening. Misschien is het verplaatst of verwijderd.
edit-changed-meanwhile = { $path } werd op hetzelfde moment gewijzigd. Probeer het opnieuw.
name-is-taken = { $path } bestaat al; kies een andere naam
name-is-unfit = `{ $name }` kan niet de naam van een map zijn: { $problem }; gebruik letters, cijfers, - en _
name-holds = er staat `{ $sign }` in
name-is-empty = een deel is leeg, of de naam begint met een /
name-leads-out = de naam leidt buiten de map
name-is-junk = de judge slaat verborgen en tijdelijke mappen over
name-has-outer-dots = Windows laat punten en spaties aan de rand weg
name-is-a-device = Windows houdt die naam voor zichzelf
name-is-a-file = zo heet een bestand in een cursus
name-is-long = de naam is langer dan { $most } bytes
case-has-this-input = de test `{ $other }` van { $id } heeft deze invoer al
    .window = De test `{ $other }` heeft deze invoer al.
case-is-gone = Deze test is er niet meer.
case-is-back = Deze test is al teruggezet.
case-shares-folder = De map van { $name } bevat meer dan alleen deze test. Pas ze aan in je bestandsbeheer.
label-saved = bewaard
label-reference = referentie
answer-differs = ander antwoord

## The window: exercises

course-is-absent = Hier staat nog geen cursus
course-is-empty = Deze cursus heeft nog geen oefeningen
course-about = Jij schrijft een oplossing, en de judge berekent de antwoorden op je tests. Alles komt in gewone bestanden, in deze map:
course-first-exercise = Maak je eerste oefening
course-with-examples = Begin met drie voorbeelden
course-started = Je cursus heeft drie voorbeeldoefeningen. Open er een, of maak er zelf een.
course-new-exercise = Nieuwe oefening
course-exercise = Oefening
course-faulty = Bevat een fout
course-unfinished = Nog niet af
course-check = Controleren
new-name = Naam
new-name-help = Een korte naam, zoals schrikkeljaar. Leerlingen noemen hun bestand ernaar. Met week-3/schrikkeljaar zet je de oefening in een hoofdstuk.
new-kind = Wat schrijven de leerlingen?
new-program = Een programma
new-program-help = Het leest invoer en drukt het antwoord af.
new-function = Een Python-functie
new-function-help = De judge roept ze op en kijkt wat ze teruggeeft.
new-make = Oefening maken
new-made = De oefening is gemaakt, op basis van een voorbeeld dat getallen optelt.
steps-heading = In drie stappen is ze af
steps-reference = Schrijf de referentie
steps-reference-help = Je eigen oplossing. Wat die antwoordt, geldt als juist.
steps-cases = Voeg tests toe
steps-cases-help = Typ zelf invoer, of laat de judge er verzinnen. Geef eerst bij Instellingen aan welke invoer geldig is: een nieuwe oefening heeft nog die van het voorbeeld.
steps-statement = Schrijf de opgave
steps-statement-help = Die zegt wat de leerlingen moeten maken. Verbeteren kan ook zonder.
exercise-tab-statement = Opgave
exercise-tab-reference = Referentie
exercise-tab-cases = Tests
exercise-tab-check = Controle
exercise-tab-try = Programma proberen
exercise-tab-settings = Instellingen
exercise-mend = Herstellen
exercise-edit-statement = Opgave bewerken
exercise-no-statement = Deze oefening heeft nog geen opgave
exercise-only-files = Er is geen opgave om hier te tonen, alleen de bestanden hieronder
exercise-has-faults = Deze oefening bevat een fout
exercise-has-faults-help = Je kunt er pas programma's mee beoordelen als je herstelt wat hierboven staat.
exercise-needs-cases = De tests zijn nog niet klaar
exercise-needs-cases-help = Om een programma te beoordelen is minstens één test nodig, en bij elke test een antwoord.
exercise-to-cases = Naar de tests
edit-about-reference = Dit is je eigen oplossing. Wat ze afdrukt, geldt als het juiste antwoord.
edit-about-function = Dit is je eigen oplossing. Wat de functies teruggeven, geldt als het juiste antwoord.
edit-about-solution = Dit is niet de referentie. De controle gaat na of dit programma het oordeel krijgt waarnaar zijn map genoemd is.
edit-about-built-in = De referentie van deze oefening is ingebouwd in de judge. Wil je de eerste juiste oplossing gebruiken, verwijder dan de regel met ‘solver’ bij Instellingen, Alle instellingen.
edit-about-markdown = Laat een lege regel tussen alinea's. Je kunt ## Titel, **vet** en `code` schrijven, en lijsten met een - voor elk punt.
edit-about-statement = Scripts, stijlen en afbeeldingen van het internet worden niet getoond.
edit-about-settings = Een regel die met # begint, doet niets: haal de # weg om hem te gebruiken.
edit-keys = Ctrl+S bewaart. Tab springt in; druk eerst op Esc om met Tab verder te gaan.
edit-save = Bewaren
edit-saved = Bewaard.
edit-saved-reference = De referentie is bewaard.
edit-saved-with-faults = Bewaard, maar de oefening is pas bruikbaar als dit hersteld is.
edit-saved-add-cases = Bewaard. Voeg nu tests toe bij Tests.
edit-saved-same-answers = Bewaard. De referentie klopt met elke test.
edit-trying-reference = Bewaard. De referentie wordt uitgeprobeerd…
edit-does-not-compile = Bewaard, maar de referentie kan niet starten
edit-go-to-line = Naar regel { $line }
edit-not-saved = Niet bewaard.
edit-conflict = Het bestand is ergens anders gewijzigd terwijl je bezig was. Vergelijk de twee, kopieer wat je nodig hebt en kies er een.
edit-changed-notice = Het bestand is ergens anders gewijzigd. Als je bewaart, krijg je eerst beide versies te zien.
edit-your-text = Jouw tekst
edit-their-text = Het bestand zoals het nu is
edit-empty-or-gone = Het is leeg of verwijderd.
edit-replace = Bestand vervangen door mijn tekst
edit-keep = Bestand houden, mijn tekst weggooien
settings-title = Titel
settings-points = Punten
settings-time = Tijd per test
settings-ignore-case = Hoofdletters in een antwoord maken niet uit
settings-inputs = Geldige invoer
settings-inputs-help = Hier één regel voor elke regel van een test. De judge verzint hiermee invoer. Laat het leeg om elke invoer toe te laten.
settings-examples = Wat je kunt schrijven
settings-example-numbers = een geheel getal en een kommagetal
settings-example-list = een lijst van hoogstens 10 getallen
settings-example-word = een woord van 1 tot 8 letters
settings-example-choice = een van deze
settings-example-repeat = een aantal, en daarna zoveel regels
settings-all = Alle instellingen
cases-add = Test toevoegen
cases-case = Test
cases-input = Invoer
cases-input-help = Wat het programma inleest
cases-calls = Oproepen
cases-calls-help = Bijvoorbeeld total([1, 2])
cases-answer = Antwoord
cases-reference-answer = Antwoord van de referentie
cases-name = Naam (niet verplicht)
cases-hidden = Verborgen
cases-hidden-help = Leerlingen zien alleen of de test lukt.
cases-show-answer = Antwoord tonen
cases-save = Bewaren als test
cases-asking = De referentie wordt uitgevoerd…
cases-saved = Bewaard als { $name }, met als antwoord: { $answer }
cases-saved-silent = Bewaard als { $name }, maar de referentie drukt er niets voor af. Is dat de bedoeling?
cases-misfit = Deze invoer past niet bij de geldige invoer in de instellingen.
cases-change-inputs = Geldige invoer aanpassen
cases-allow-any = Elke invoer toelaten
cases-invalid = Dit is geen geldige invoer voor de oefening: { $why }
cases-no-reference = Deze oefening heeft geen referentie die het antwoord kan geven. Schrijf er een bij Referentie.
cases-refused = De referentie geeft geen antwoord op deze invoer. Pas de invoer of de referentie aan.
reference-crashed =
    ze is gecrasht
    { $stderr }
reference-too-slow = ze ging over haar tijdslimiet
reference-too-much-memory = ze ging over haar geheugenlimiet
reference-too-much-output = ze drukte meer af dan de limiet toelaat
reference-too-much-on-disk = ze schreef meer naar bestanden dan de limiet toelaat
reference-not-utf8 = haar uitvoer is geen UTF-8
reference-too-much-stderr = ze schreef te veel naar de foutuitvoer
reference-lacks-file = ze heeft { $name } niet geschreven
reference-file-too-large = haar { $name } is groter dan de limiet voor de uitvoer
reference-no-statement = de invoer bevat geen opdracht; schrijf een oproep, zoals total([1, 2])
reference-call-ends = `{ $statement }` beëindigde het programma
reference-call-cyclic = `{ $statement }` geeft een waarde terug die zichzelf bevat
reference-call-huge = `{ $statement }` geeft een waarde terug die te groot is
reference-call-unprintable = `{ $statement }` geeft een waarde terug die niet getoond kan worden
reference-call-misfit = `{ $statement }` past niet bij de functie: { $why }
reference-call-lacks = `{ $statement }` gebruikt iets wat de referentie niet heeft: { $why }
reference-call-crashed =
    `{ $statement }` is gecrasht
    { $traceback }
input-at-line = regel { $line }: { $reason }
input-other-calls = dit zijn niet de oproepen die beschreven zijn
input-line-twice = dit is hetzelfde als regel { $earlier }; deze regels moeten allemaal verschillen
input-value-twice = `{ $twice }` komt twee keer voor; deze waarden moeten allemaal verschillen
input-ends = de invoer stopt hier; voeg { $missing ->
        [one] 1 regel toe die past
       *[other] { $missing } regels toe die passen
    } bij de beschrijving `{ $rule }`
input-too-long = de invoer moet stoppen na { $count ->
        [one] 1 regel
       *[other] { $count } regels
    }; verwijder de rest
input-too-many = de regel heeft te veel waarden; verwijder `{ $rest }`
input-too-few = de regel heeft te weinig waarden; de volgende moet { $wanted } zijn
input-blank = de regel is leeg; verwijder hem, of vul waarden in die passen bij de beschrijving `{ $rule }`
input-remark = een opmerking met `<--` is geen invoer; verwijder ze
input-breaks-rule = dit voldoet niet aan de voorwaarde `{ $rule }`
input-bad-bound = een grens in de beschrijving deelt hier door nul, of is te groot
input-not-allowed = `{ $word }` mag hier niet; { $mend }
input-name-must-be = { $name } moet { $wanted } zijn
input-value-must-be = deze waarde moet { $wanted } zijn
input-must-be = het moet { $wanted } zijn
input-must-equal = het moet `{ $earlier }` zijn
input-must-be-sorted = het moet gesorteerd zijn
input-must-have = het moet { $values } hebben
input-other-count = het moet { $wanted } hebben, en niet { $count }
input-values = { $count ->
        [one] 1 waarde
       *[other] { $count } waarden
    }
input-from-to = { $least } tot { $most }
input-write-entry = schrijf een sleutel, `:` en een waarde
input-write-keyword = schrijf `{ $name }=…`
input-one-of = een van deze waarden ({ $options })
input-characters = { $shortest } tot { $longest } tekens
input-out-of = { $length } uit `{ $letters }`
input-whole-number = een geheel getal van { $from } tot en met { $to }
input-number = een getal van { $from } tot en met { $to } met hoogstens { $decimals ->
        [one] 1 decimaal
       *[other] { $decimals } decimalen
    }
input-string = een string ({ $wanted })
input-string-without-spaces = een string zonder spaties ({ $wanted })
input-a-list = een lijst
input-a-tuple = een tuple
input-a-set = een set
input-a-dict = een dict
input-a-call = een oproep van `{ $name }`
cases-none = Nog geen tests
cases-none-help = Een test is een invoer met het juiste antwoord. Voeg er hierboven een toe: de referentie berekent het antwoord.
cases-unanswered = Nog geen antwoord
cases-some-unanswered = Sommige tests hebben nog geen antwoord.
cases-fill = Door de referentie laten invullen
cases-hide = Verbergen
cases-edit = Bewerken
cases-changed-meanwhile = Er is niets bewaard: deze test is intussen elders gewijzigd. Kies er opnieuw "Bewerken" bij.
cases-show = Tonen
cases-delete = Verwijderen
cases-deleted = Verwijderde tests
cases-restore = Terugzetten
cases-was-hidden = { $name } is verborgen voor de leerlingen.
cases-was-shown = Leerlingen kunnen { $name } in hun feedback zien.
cases-was-deleted = { $name } is verwijderd.
cases-was-restored = Teruggezet als { $name }.
generate-heading = Tests genereren
generate-about = De judge verzint gevarieerde invoer, en de referentie geeft de antwoorden.
generate-change = aanpassen
generate-check-first = Kijk dit eerst na: een nieuwe oefening begint met de invoer van het voorbeeld.
generate-count = Aantal tests
generate-go = Genereren
generate-needs-inputs = De judge kan tests verzinnen zodra je zegt welke invoer geldig is.
generate-describe = Invoer beschrijven
generate-busy = Tests genereren…
generate-done = { $cases } toegevoegd.
generate-ran-out = Meer nieuwe invoer is er niet gevonden.
generate-and =
    { $first }
    { $next }
generate-left-out = Invoeren waarop de referentie geen antwoord gaf: { $count }. De eerste: { $reason }
generate-undone = { $cases } verwijderd.
checking-busy = De oplossingen worden op de tests gecontroleerd…
checking-again = Opnieuw controleren
checking-failed = De controle is niet gelukt
checking-failed-help = Herstel dit bij Referentie, Tests of Instellingen, en controleer opnieuw.
checking-none-ran = Geen enkele oplossing kan op deze computer starten
checking-program = Programma
checking-result = Resultaat
checking-review = Antwoorden vergelijken
answers-busy = De antwoorden worden met de referentie vergeleken…
answers-changed = De referentie geeft bij { $cases } een ander antwoord
answers-changed-help = Leerlingen worden beoordeeld op de bewaarde antwoorden. Klopt de referentie, neem dan haar antwoorden over. Zo niet, pas ze dan aan.
answers-take-all = Antwoorden van de referentie overnemen
answers-take = Dit overnemen
answers-to-reference = Naar de referentie
answers-replaced = Het antwoord van de referentie is overgenomen bij { $cases }.
answers-done = Het antwoord van { $cases } is bijgewerkt. De referentie klopt met elke test.
answers-failed = De referentie geeft niet bij elke test een antwoord
answers-failed-help = Pas de referentie aan, of verwijder de tests die er niet bij passen.
try-heading = Een programma proberen
try-about = Bekijk hoe een programma beoordeeld zou worden. Er veranderen geen punten.
try-paste = Plak hier een programma
try-drop = Of sleep een bestand hierheen
try-language = Programmeertaal
try-judge = Beoordelen
try-hunt = Een fout zoeken
try-hunt-help = Zoeken gaat verder dan de tests: de judge probeert veel andere invoer, tot het programma van de referentie afwijkt.
try-hunt-needs-inputs = Om een fout te zoeken, moet de judge weten welke invoer geldig is.
try-busy = Het programma wordt beoordeeld…
try-nothing = Er is nog geen programma. Plak er een, of sleep het bestand hierheen.
try-nothing-found = Er is geen invoer gevonden waarbij het programma fout gaat. Dat bewijst niet dat er geen bestaat.
try-result-here = Hier komt het oordeel, met uitleg bij elke fout.

## Reports for CI

column-exercise = Oefening
column-program = Programma
column-result = Resultaat
rest-is-in-the-log = De rest staat in het logboek.
group-must-pass = Juist, maar deze punten tellen alleen als alle tests van de groep slagen.

## Finding a course and an exercise

no-cases-folder = in { $folder } staat geen map `cases`; geef met -C de map op waar die wel in staat
exercise-mistyped = er is geen oefening `{ $name }`; bedoel je `{ $near }`?
exercise-unknown = er is geen oefening `{ $name }`; kies uit: { $ids }
exercise-ambiguous = `{ $name }` past bij meerdere oefeningen; kies uit: { $ids }
exercises-and-more = { $ids }, … (zie `judge list`)

## Statements

statement-missing = deze oefening heeft geen opgave; schrijf er een in { $path }
statement-starter-code = Startcode
statement-files = Bestanden
export-holds = De kopie bevat { $exercises ->
        [one] { $exercises } oefening
       *[other] { $exercises } oefeningen
    } en { $cases ->
        [one] { $cases } zichtbare test
       *[other] { $cases } zichtbare tests
    }.
export-left-out = Weggelaten: { $hidden ->
        [one] { $hidden } verborgen test
       *[other] { $hidden } verborgen tests
    }, { $solutions ->
        [one] { $solutions } oplossing
       *[other] { $solutions } oplossingen
    } en je commentaar in instellingen en opgaven.
export-other-files = Ook deze bestanden zijn weggelaten:
export-more-files = … en nog { $count }
export-incomplete = Sommige zichtbare tests zijn weggelaten:
export-needs-checker = Ze hebben de checker nodig, en die blijft bij jou.
export-unfinished-case = Er ontbreekt een verwacht bestand.
export-needs-secret = Ze hebben { $file } nodig, en dat mogen leerlingen niet zien.
export-not-in-browser = Deze oefeningen kan de browser niet nakijken:
export-needs-network = De pagina haalt Python en de editor van het internet. Een kopie die zonder netwerk werkt, maak je met `judge export --runtime`.
    .window = Leerlingen hebben internet nodig: daar haalt de pagina Python en de editor. Een kopie die zonder netwerk werkt, maak je in een terminal met "judge export --runtime"; zie docs/practice.md.
export-no-cases = Er zijn geen tests om op te oefenen.
export-removed = Verwijderd uit de vorige kopie:
export-foreign = Deze bestanden in de map horen niet bij de kopie en zijn blijven staan. Bekijk ze voor je de map deelt:
export-written = Geef je leerlingen de map { $folder }. Daarin openen ze index.html.
export-title = Voor leerlingen
export-about = Met deze kopie oefenen leerlingen thuis in hun browser. Ze krijgen de opgaven en de zichtbare tests, maar geen oplossingen.
export-which = Welke oefeningen?
export-prepare = Kopie maken
export-choose-one = Vink minstens één oefening aan.
export-download = Zip downloaden
export-next = Zet de zip op je leerplatform. Leerlingen pakken hem uit en openen index.html.
statement-of-a-new-program =
    Schrijf hier wat de leerlingen moeten maken. Dit voorbeeld telt getallen op.

    ## Invoer

    Een aantal, en daarna zoveel gehele getallen, elk op een eigen regel.

    ## Uitvoer

    De som van de getallen.
statement-of-a-new-function =
    Schrijf hier wat de leerlingen moeten maken. Dit voorbeeld telt getallen op.

    Schrijf een functie `total(numbers)` die de som van een lijst gehele getallen teruggeeft.

## The command line

built-in-course = Hier staat geen map `cases`, dus dit zijn de ingebouwde oefeningen.
exercise-unclear = het is niet duidelijk bij welke oefening `{ $name }` hoort; voeg -e toe met een van deze: { $ids }
show-which = zet de naam van de oefening achter `judge show`; kies uit: { $ids }
case-is-hidden = (verborgen)
generated = { $cases } toegevoegd aan { $folder }: { $names }
generated-answers = { $different } verschillende antwoorden
error-label = fout
warning-label = waarschuwing
open-signals = de sandbox is hier onvolledig: een programma kan je andere processen beëindigen; `judge doctor` zegt hoe je dat oplost
no-sandbox = geen sandbox, alleen limieten ({ $reason }): een programma kan je bestanden lezen en wijzigen

## Why a program cannot run

source-missing = { $path } kan niet worden gelezen: dat bestand of die map bestaat niet; controleer de naam
source-missing-near = { $path } kan niet worden gelezen: dat bestand of die map bestaat niet; bedoel je `{ $near }`?
source-forbidden = { $path } kan niet worden gelezen: je hebt er geen toegang toe; controleer de rechten
source-unreadable = { $path } kan niet worden gelezen: { $cause }
source-too-large = { $path } kan niet worden gelezen: een programma heeft hoogstens { $files } bestanden en { $size } MiB; geef alleen de bestanden van het programma zelf op
source-empty = { $name } is leeg; sla je programma op en geef dat bestand of de map ervan op
source-unmarked-utf16 = { $name }: dit is UTF-16 zonder byte order mark; sla het op als UTF-8
source-unknown = { $name } is geen programma dat de judge kent; geef een uitvoerbaar bestand op, of broncode: { $known }
source-several-mains = { $program }: het is niet duidelijk met welk bestand het programma begint: { $names }; noem dat bestand main.{ $extension }
interpreter-is-missing = { $script } heeft `{ $interpreter }` nodig, maar dat staat niet in de systeemmappen; installeer het daar, of pas de eerste regel van het script aan
toolchain-is-missing = { $language } ontbreekt: er staat geen werkende `{ $tool }` in PATH; { $advice }
toolchain-advice =
    { $id ->
        [python] installeer Python 3 via python.org, of het pakket python3 van je systeem (een `python` die de Microsoft Store opent, is alleen een snelkoppeling)
        [c] installeer een C-compiler, zoals het pakket gcc
        [cpp] installeer een C++-compiler, zoals het pakket g++
        [java] installeer een Java Development Kit, zoals het pakket default-jdk
        [javascript] installeer Node.js via nodejs.org, of het pakket nodejs van je systeem
        [rust] installeer Rust via rustup.rs
        [shell] installeer bash
       *[other] installeer het
    }
self-test-not-compiled =
    de compiler gaf een fout:
    { $said }
self-test-exited =
    het eindigde met status { $status } en zonder juist antwoord
    { $said }
self-test-killed =
    het werd gestopt door signaal { $signal }
    { $said }
short-of-space = de schijf met de tijdelijke map { $folder } is vol of bijna vol, en een programma kan daar { $size } MiB en { $files } bestanden nodig hebben; maak ruimte vrij of stel TMPDIR in
short-of-processes = `ulimit -u` laat te weinig ruimte, want een programma kan { $count } processen en threads nodig hebben; verhoog die limiet of sluit andere programma's
short-of-tasks-in-group = de limiet in { $file } laat te weinig ruimte, want een programma kan { $count } processen en threads nodig hebben; verhoog het aantal taken van de container of de dienst
short-of-ulimit = `ulimit -{ $option }` is lager dan wat een programma mag gebruiken; verhoog die limiet
short-of-listener = het programma heeft misschien `tmpfile`, `truncate`, `multiprocessing` of een limiet op zijn processen nodig, en dat kan de sandbox hier niet bieden zonder seccomp-listener; `judge doctor` zegt hoe je die krijgt
short-of-truncation = het programma kort een bestand in via de naam, en dat kan de sandbox op deze kernel niet toelaten; beoordeel het op Linux 6.2 of nieuwer
short-of-moves = het programma verplaatst een bestand naar een andere map, en dat kan de sandbox op deze kernel niet toelaten; beoordeel het op Linux 5.19 of nieuwer
shortage-and-words =
    { $shortage }
    { $said }
toolchain-is-silent = { $tool } gaf binnen { $seconds } seconden geen antwoord; herstel het of haal het uit het PATH
no-such-command = `{ $name }` kan niet worden gestart: dat programma bestaat niet; controleer de naam en de rechten
calls-need-python = { $program } is geen Python-programma, en deze oefening roept Python-functies op
toolchain-is-broken = { $language } werkt hier niet; zie `judge doctor`. Bij een juist testprogramma gebeurde dit: { $what }
no-main-method = { $file }: geen enkele klasse heeft een methode `main`
compiler-too-slow =
    { $said }
    (de compiler is gestopt: het duurde te lang)
compiler-too-large =
    { $said }
    (de compiler is gestopt: hij had te veel geheugen nodig)
compiler-too-wordy =
    { $said }
    (de compiler is gestopt: hij schreef te veel)

## The help of judge run

help-run = Controleer een programma met de tests van een oefening
help-usage = Gebruik
help-usage-of-run = judge run [OPTIES] [PROGRAM] [-- <COMMAND>...]
help-arguments = Argumenten
help-options = Opties
help-shared-options = Algemene opties
help-examples = Voorbeelden
help-help = Toon deze uitleg
help-program = Een bestand met code, een map of een uitvoerbaar bestand
help-command = Een opdracht naar keuze, na `--`
help-exercise = De oefening [standaard: de oefening waarnaar het bestand genoemd is]
help-all = Toon elke mislukte test volledig
help-report = Schrijf de resultaten ook naar een bestand, zoals junit=report.xml; mag meer dan eens
help-course = De cursus [standaard: de dichtstbijzijnde map met `cases`, anders de ingebouwde oefeningen]
help-format = De vorm van de resultaten: text (standaard), json, junit, github of gradescope
help-lang = De taal van het verslag: { $languages } [standaard: de taal van je computer]
help-jobs = Hoeveel programma's er tegelijk lopen [standaard: één per processor]
help-color = Wanneer er kleur gebruikt wordt: auto (standaard), always of never
help-no-sandbox = Voer programma's uit met alleen limieten: ze kunnen dan je bestanden lezen en wijzigen
help-allow-read = Laat programma's ook dit bestand of deze map lezen
help-cold = Start Python en Java voor elke test opnieuw; dat is trager
usage-no-program = geef de naam van je programma op, zoals in `judge run knight.py`
usage-file-for-command = `{ $file }` is geen opdracht; wil je dat programma testen, gebruik dan `judge run { $file }`
usage-unknown-argument = `{ $argument }` hoort hier niet; zie `judge run --help`
usage-wrong-argument = `{ $argument }` is niet goed gebruikt; zie `judge run --help`

## judge hunt

hunt-looking = Op zoek naar een invoer die misgaat…
hunt-tried =
    { $count ->
        [one] { $tried } invoer geprobeerd
       *[other] { $tried } invoeren geprobeerd
    }
hunt-tried-all = alle { $tried } invoeren geprobeerd
hunt-tried-part = { $tried } van { $total } invoeren geprobeerd
hunt-counterexample = tegenvoorbeeld
hunt-whole-input = De hele invoer:
hunt-is-a-case = Deze invoer is al een test.
hunt-saved = Bewaard als { $path }
hunt-always-right = Het antwoord klopt voor elke invoer.
hunt-nothing-found = Geen tegenvoorbeeld gevonden met seed { $seed }. Dat is geen bewijs; --time zoekt langer, --seed elders.
hunt-translated = dit programma is geschreven voor een vertaling van de tests, en de jacht kent alleen de oorspronkelijke antwoorden
hunt-other-answers = door `also_accept` mag dit programma anders antwoorden dan de referentie, en de jacht kent alleen de antwoorden van de referentie
hunt-doubt-hidden = Het programma faalt op een verborgen test; die invoer wordt niet getoond.
hunt-doubt-heavy = Niet meegeteld: het programma had bij { $count } van de grotere invoeren te weinig tijd of geheugen.
hunt-doubt-unsteady = Niet meegeteld: bij { $count } van de invoeren ging het één keer mis en daarna goed.

## judge grade --hunt

class-hunt-heading = De jacht op programma's met alle punten
class-hunt-nobody = Geen programma heeft alle punten.
class-hunt-not-hunted = Niet onderzocht.
class-hunt-clean = Onderzocht: { $hunted }. Er is geen fout gevonden.
class-hunt-caught = Toch fout: { $caught } van de { $hunted }.
class-hunt-advice = De punten zijn niet veranderd. Wil je dit laten meetellen, kopieer dan de inhoud van { $folder } bij de resultaten naar cases/{ $exercise }/ en kijk opnieuw na.
new-case-untranslated = een nieuwe test heeft geen vertaling, dus een programma dat voor een vertaling is geschreven, kan erop falen; geef de test een input.{ $language }.txt en een expected.{ $language }.txt
class-hunt-new-case = nieuw
class-hunt-no-program = deze score komt uit een eerdere beoordeling
class-hunt-hidden = het faalt op de invoer van een verborgen test
class-hunt-heavy = het komt bij een grote invoer tijd of geheugen tekort
class-hunt-unsteady = het faalde op een invoer, maar de tweede keer niet
class-hunt-out-of-time =
    { $tried ->
        [one] er was maar tijd voor { $tried } invoer
       *[other] er was maar tijd voor { $tried } invoeren
    }

## Similar programs

similar-summary =
    { $count ->
        [one] Gelijkaardige programma's: { $count } groep, naast elkaar te zien in index.html. Dat verandert geen enkele score.
       *[other] Gelijkaardige programma's: { $count } groepen, naast elkaar te zien in index.html. Dat verandert geen enkele score.
    }
similar-heading = Gelijkaardige programma's
similar-note = Deze programma's delen code die in deze klas weinig voorkomt. Dat kan veel redenen hebben, zoals samenwerking, hetzelfde voorbeeld of toeval. Het verandert geen enkele score, en leerlingen krijgen het niet te zien.
similar-legend = De gemarkeerde regels staan ook in een ander van deze programma's, op namen, teksten en opmaak na.
similar-and-more = { $students } en nog { $count }

## How a download is laid out

layout-pattern = het naampatroon
layout-file-per-student = een bestand per leerling
layout-folder-per-student = een map per leerling
layout-folder-per-exercise = een map per oefening
dry-run-heading = Indeling: { $layout }. Leerlingen: { $students }.
passed-over = Overgeslagen

## Why a file was not graded

file-document = een .{ $extension } is een document, geen programma; vraag om het bestand met de code
file-picture = een .{ $extension } is een afbeelding of video, geen programma; vraag om het bestand met de code
file-other-archive = een .{ $extension } kan niet worden geopend; pak het bestand zelf uit of vraag om een zip
file-link = dit is een koppeling of een speciaal bestand, en die worden niet gevolgd; vraag om het bestand zelf
file-leads-outside = het pad wijst naar een plek buiten de zip; vraag om het bestand zelf
file-locked = er zit een wachtwoord op; vraag om een zip zonder wachtwoord
file-odd-compression = het is op een ongewone manier ingepakt; pak de zip zelf uit
file-damaged = het is beschadigd; vraag het opnieuw op
file-damaged-zip = de zip is beschadigd; vraag om een nieuwe
file-unreadable = het kan niet worden gelezen: { $error }
file-too-large = het is groter dan { $most } MiB; vraag alleen om de broncode
file-zip-too-large = de zip is groter dan { $most } MiB; { file-zip-mend }
file-zip-too-full = de zip bevat meer dan { $files } bestanden of { $size } MiB; { file-zip-mend }
file-nested-too-deep = er zitten meer dan { $most } zips in elkaar; pak ze zelf uit
file-path-too-long = het pad is langer dan { $most } bytes; vraag om het bestand zelf
file-crowded-out = de download is groter dan { $most } MiB en dit is een van de grootste bestanden; beoordeel het apart
file-too-many-sources = deze leerling heeft meer dan { $most } bestanden met code; verwijder wat geen eigen werk is
file-ownerless = onduidelijk van wie dit is; geef het een naam zoals de andere, of beschrijf de namen met --pattern
    .window = onduidelijk van wie dit is; geef het een naam zoals de andere, of geef bij het inlezen van de zip aan hoe de bestanden heten
file-not-on-roster = deze naam staat niet (of niet eenduidig) op de klaslijst en krijgt een eigen rij; controleer de spelling
file-looks-like = dit is misschien het werk van { $student }; zeg met `judge marks same` of `judge marks apart` of dat zo is
    .window = dit is misschien het werk van { $student }
file-file-may-be-theirs = { $path } is misschien van deze leerling
file-work-may-be-theirs = het werk van { $student } is misschien van deze leerling
file-needs-unreadable = het programma heeft { $name } nodig, maar dat bestand is onleesbaar; vraag het opnieuw op
file-rivals = meerdere programma's komen in aanmerking voor { $exercise }: { $names }; houd er één over
file-several-mains = onduidelijk met welk bestand het programma begint: { $names }; noem dat bestand main.{ $extension }
file-outranked = { $graded } telt als het programma voor { $exercise }; verwijder { $graded } als dit bestand bedoeld is
file-part-of-ungraded = het hoort bij een programma voor { $exercise } dat niet beoordeeld kon worden
file-saved-as-text = het is als tekst opgeslagen; hernoem het naar { $name } als het een programma is
file-unknown-language = dit is geen code in een taal die de judge kent; controleer de extensie
file-fits-no-exercise = de naam past bij geen enkele oefening; geef het bestand de naam van een oefening, zoals { $examples }, voeg een alias toe of beoordeel één oefening met -e
    .window = de naam past bij geen enkele oefening; geef het bestand de naam van een oefening, zoals { $examples }, of kies de oefening bij het inlezen van de zip
file-fits-several = de naam past bij meerdere oefeningen: { $exercises }; gebruik één van die namen
file-paperwork = geen inzending
file-receipt = de ontvangstbevestiging van Blackboard
file-empty = het bestand is leeg
file-earlier-attempt = een eerdere poging
file-copy = een kopie van het beoordeelde programma
file-unused = geen enkel beoordeeld programma gebruikt het
file-not-source = geen broncode
file-not-being-graded = het hoort bij { $exercises }, en dat wordt nu niet beoordeeld
file-foreign = het hoort bij een oefening die niet in de cursus zit
file-zip-mend = vraag alleen om de broncode, of beoordeel deze zip apart als er een hele klas in zit

## Why a download or a list cannot be used

download-not-a-zip = { $place } is geen zip, of is beschadigd; download het opnieuw, of pak het uit en geef de map op
    .window = { $place } is geen zip, of is beschadigd. Download het opnieuw, of maak zelf een zip van de bestanden van de leerlingen.
download-is-one-program = { $place } is één programma; zeg van wie het is, zoals in --student "An Peeters"
download-too-full = { $place } bevat meer dan { $files } bestanden of { $size } MiB; verbeter het in delen
download-empty = in { $place } zit geen werk; geef de map of de zip met de bestanden van de leerlingen op
download-no-students =
    geen leerlingen gevonden in { $place }
    { $path }: { $reason }
list-unreadable = { $name } kan niet gelezen worden: { $why }
list-unfillable = { $name } kan niet ingevuld worden: { $why }
list-no-students = in { $name } staan geen leerlingen; schrijf één naam per regel
list-old-excel = het is een oud Excel-bestand (.xls) of er zit een wachtwoord op; open het en bewaar het als CSV, of als .xlsx zonder wachtwoord
list-no-workbook = het is geen .xlsx-bestand, of het is beschadigd; open het in een rekenblad en bewaar het als CSV of .xlsx
list-not-text = het is geen lijst in gewone tekst; open het in een rekenblad en bewaar het als CSV of .xlsx
list-damaged-text = een deel van de tekst is beschadigd; open het en bewaar het opnieuw als CSV
list-several-tabs = het heeft meerdere tabbladen, zoals `{ $first }` en `{ $second }`; bewaar het juiste als CSV, of verberg de andere
list-open-quote = op regel { $line } wordt een aanhalingsteken (") niet gesloten; sluit het of haal het weg
list-line = regel { $line } (`{ $text }`) { $cause }
list-line-may-be-title = is misschien een titel of een notitie; haal de regel weg, of zet de kop `Naam` boven de lijst als het een leerling is
list-line-no-name = lijkt geen leerling te zijn; haal de regel weg, of schrijf er alleen een naam
list-line-several-names = bevat meer dan alleen een naam; schrijf één leerling per regel, of zet koppen zoals `Naam` boven de kolommen
list-line-no-name-heading = heeft geen kop voor de namen van de leerlingen; zet `Naam` boven die kolom
list-line-late-headings = bevat de koppen, maar erboven lijken al leerlingen te staan; maak er de eerste regel van
list-line-destroyed-id = heeft geen naam, en een nummer dat Excel heeft afgerond; schrijf het nummer voluit, als tekst
list-empty = het bestand is leeg; download het opnieuw
list-no-headings = de kolom met de leerlingen is niet gevonden; zet in je eigen lijst de kop `Naam` boven die kolom, of geef de lijst van Moodle, Canvas of Brightspace op zoals je ze gedownload hebt
list-only-headings = er staan koppen in, maar geen leerlingen; schrijf er één per regel
list-only-platform-headings = er staan koppen in, maar geen leerlingen; download de lijst opnieuw, voor de hele klas
list-no-mark-column = regel { $line } heeft geen kolom voor de scores; voeg er een toe, met de naam van de oefening als kop
list-no-platform-column = regel { $line } heeft geen kolom voor de scores, bij { $platform } met een kop als `{ $heading }`; geef de opdracht punten en download de lijst opnieuw, of kies in je eigen lijst een kolom met --column
    .window = regel { $line } heeft geen kolom voor de scores, bij { $platform } met een kop als `{ $heading }`. Geef de opdracht punten en download de lijst opnieuw. Kies in je eigen lijst de kolom waarin de scores moeten komen.
list-rival-columns = de kolommen `{ $one }` en `{ $other }` zijn allebei voor { $exercise }; geef er één een andere kop
list-no-named-column = geen enkele kolom heet zoals een oefening die je verbetert; pas een kop aan, of kies een kolom:{ $choices }
    .window = geen enkele kolom heet zoals een oefening die je verbetert. Kies de kolom waarin de scores moeten komen.
list-several-columns = de scores passen in meerdere kolommen; kies er een:{ $choices }
    .window = de scores passen in meerdere kolommen. Kies de kolom die je bedoelt.
list-no-such-column = er is geen kolom voor scores die `{ $name }` heet; kies uit:{ $choices }
    .window = er is geen kolom voor scores die `{ $name }` heet. Kies de kolom waarin de scores moeten komen.
list-other-exercise = de kolom is voor { $exercise }, en die oefening verbeter je nu niet; geef de juiste lijst op, of voeg --column "{ $title }" toe
    .window = de kolom is voor { $exercise }, en die oefening verbeter je nu niet. Geef de juiste lijst op, of kies zelf de kolom "{ $title }".
list-shifted-line = regel { $line } heeft meer cellen dan er koppen zijn, zodat de score in de verkeerde kolom kan belanden; geef elke kolom een kop, en zet een naam met een komma tussen aanhalingstekens
list-other-headings = op regel { $line } staan opnieuw koppen, maar `{ $heading }` staat niet op dezelfde plaats; zet elke lijst in een eigen bestand

## judge grade

grade-student = leerling
grade-total = totaal
grade-note-kept = eerdere score behouden
needs-attention = Aandachtspunten
marks-moved = Gewijzigde scores
grade-counts = Leerlingen: { $students }. Programma's beoordeeld: { $judged }; ongewijzigd sinds de vorige keer: { $unchanged }.
grade-results-in = De resultaten staan in { $out }; open index.html.
mark-earlier-reason = Bij een eerdere beoordeling: { $reason }
grade-note-empty = leeg bestand
grade-note-no-program = geen programma
grade-file-was-edited = { $name } was bewerkt; die versie is bewaard als { $copy }. Met `judge marks set` verander je een score blijvend
decision-saved = Je beslissing is bewaard.
mark-graded-without = deze oefening is eerder zonder deze leerling beoordeeld
mark-by-hand = bepaald door de leerkracht (automatische score: { $auto })
mark-by-hand-and-late = te laat; bepaald door de leerkracht (automatische score: { $auto })
mark-late = te laat
mark-late-penalty = te laat: { $percent }% aftrek (automatische score: { $auto })
held-reference-fails = dit zou een nul zijn, maar de referentie faalt ook op een test waarop dit programma faalt
kept-not-in-course = de oefening zit niet meer in de cursus, dus deze score is met eerdere tests behaald
kept-program-gone = het programma is niet bewaard gebleven, dus deze score is met eerdere tests behaald

## Questions for the teacher

question-same-student = Wat { $name } heeft ingediend, is misschien het werk van { $other }. Is dat dezelfde leerling?
question-which-student = De naam { $name } past bij meerdere leerlingen: { $others }. Wie is het?
question-sheet-row = De puntenlijst heeft een rij voor { $row }; dat is misschien { $students }. Van wie is die rij?
question-file = Welk programma van { $student } telt voor { $exercise }? { $path }: { $reason }.
question-no-program = Welke score krijgt { $student } voor { $exercise }? Er is geen programma om te verbeteren. { $path }: { $why }.
question-rivals = Welk programma van { $student } telt voor { $exercise }? Er zijn er meerdere: { $names }.
question-which-attempt = Welk programma van { $student } telt voor { $exercise }? Het is niet duidelijk welk het laatst is ingediend: { $paths }.
question-whose-file = Van wie is dit bestand? { $path }: { $reason }. Zolang dat niet duidelijk is, krijgen deze leerlingen geen nul: { $students }.
question-whose-work = Van wie is dit? { $path } staat op naam van { $name }, en die naam staat niet op je lijst. Misschien is het van iemand die nog geen werk heeft: { $students }.
question-new-program = { $student } heeft een nieuw programma ingediend voor { $exercise } ({ $path }), maar je had al over die score beslist. Blijf je bij je beslissing, of laat je het nieuwe programma tellen?
question-points-changed = De score die je { $student } gaf voor { $exercise } past niet bij het aantal punten dat de oefening nu waard is. Geef je een nieuwe score, of laat je de automatische tellen?
question-two-scores = Je gaf { $student } onder twee namen twee scores voor { $exercise }. Welke telt?

## What else needs the teacher's attention

and-more-names = { $first } en nog { $more }
attention-file = { $file }: { $reason }
attention-file-of = { $student }: { $file }: { $reason }
attention-reference-fails =
    { $count ->
        [one] De referentie van { $exercise } faalt op de test { $cases }, dus de scores kloppen misschien niet.
       *[other] De referentie van { $exercise } faalt op de tests { $cases }, dus de scores kloppen misschien niet.
    } Kijk met `judge check -e { $typed }` waarom, verbeter de antwoorden of de referentie en beoordeel opnieuw.
    .window = De referentie van { $exercise } faalt op { $cases }, dus de scores kloppen misschien niet. Controleer de oefening bij "Oefeningen", pas de antwoorden of de referentie aan en verbeter opnieuw.
attention-reference-does-not-run = De referentie van { $exercise } werkt niet, dus niets bevestigt de verwachte antwoorden. Kijk met `judge check -e { $typed }` waarom.
    .window = De referentie van { $exercise } werkt niet, dus niets bevestigt de verwachte antwoorden. Controleer de oefening bij "Oefeningen".
attention-everybody-fails =
    { $count ->
        [one] Elk programma voor { $exercise } faalt op de test { $cases }. Kijk het verwachte antwoord na.
       *[other] Elk programma voor { $exercise } faalt op de tests { $cases }. Kijk de verwachte antwoorden na.
    }
attention-not-judged = kon { $students } niet beoordelen: { $why }
attention-not-in-course = { $exercise } zit niet meer in de cursus, dus de scores ervoor blijven zoals ze waren. Heb je de oefening een andere naam gegeven, zet dan aliases = ["{ $alias }"] in de bijbehorende exercise.toml.
attention-kept = Deze leerlingen houden een eerdere score, omdat hun programma niet opnieuw beoordeeld kon worden: { $students }.
attention-unused-decision = In { $file } staat "{ $name }", maar die naam komt in deze resultaten niet voor. Die beslissing wordt dus niet gebruikt; kijk de spelling na.
attention-hardly-handed-in = { $exercise } is door slechts { $others } van de { $students } leerlingen ingediend; de rest krijgt een nul. Hoorde { $exercise } niet bij deze opdracht? Haal de bestanden van die oefening dan uit de download en beoordeel opnieuw, in een nieuwe map voor de resultaten: dan telt ze voor niemand mee.
attention-absent =
    { $count ->
        [one] { $students } heeft niets ingediend en krijgt een nul.
       *[other] Deze leerlingen hebben niets ingediend en krijgen een nul: { $students }.
    }
attention-empty-file =
    { $count ->
        [one] { $students } heeft een leeg bestand ingediend en krijgt een nul.
       *[other] Deze leerlingen hebben een leeg bestand ingediend en krijgen een nul: { $students }.
    }
attention-sheet-replaced = In de puntenlijst stonden andere punten, die niet van de judge komen: { $who }. gradebook.csv vervangt ze; wil je er een houden, gebruik dan `judge marks set`.
    .window = In de puntenlijst stonden andere punten, die niet van de judge komen: { $who }. De ingevulde lijst vervangt ze; wil je er een houden, geef het dan als je eigen score bij "Nakijken".
attention-sheet-no-work = Voor deze rijen van de puntenlijst is geen werk gevonden: { $who }. Ze krijgen geen score, en hun cellen blijven zoals ze waren.
attention-sheet-no-zero = Een nul voor wie geen programma indient, komt niet in de puntenlijst. Deze cellen blijven dus zoals ze waren: { $who }. Wil je die nul er toch in, geef ze dan met `judge marks set`.
    .window = Een nul voor wie geen programma indient, komt niet in de puntenlijst. Deze cellen blijven dus zoals ze waren: { $who }. Wil je die nul er toch in, geef dan zelf 0 bij "Nakijken".
attention-sheet-locked = Het platform laat de cijfers van deze leerlingen niet wijzigen, dus hun rijen zijn niet ingevuld: { $who }.
attention-sheet-no-row = De puntenlijst heeft geen rij voor { $who }.

## The spreadsheets

sheet-name = Punten
column-student = Leerling
column-total = Totaal
column-notes = Opmerkingen
sheet-note-kept = overgenomen van een vorige keer
sheet-note-not-judged = niet beoordeeld

## The platform's grade sheet

gradebook-filled = { $path } is je { $platform }-lijst met { $marks } in de kolom "{ $column }", voor { $sum }.
gradebook-own-filled = { $path } is je eigen puntenlijst met { $marks } in de kolom "{ $column }", voor { $sum }.
gradebook-own-is-refilled = { $path } is gemaakt van je puntenlijst zoals je die eerder opgaf. Heb je ze sindsdien aangepast, geef ze dan opnieuw op met --gradebook.
gradebook-holds-formula = cel bevat een formule, niet gewijzigd: { $who }
gradebook-marks-out-of = { $marks } op { $maximum }
gradebook-counts-more = de lijst bevat het totaal van alle oefeningen in de resultaten; gebruik een aparte --out voor alleen deze oefening
gradebook-no-maximum = de lijst vermeldt geen maximum, dus de scores staan op { $points }; controleer dat voor je ze uploadt
gradebook-no-maximum-in-row = geen maximum in hun rij, dus op { $points }: { $who }
gradebook-no-row = geen rij in de lijst: { $who }
gradebook-ambiguous-row = niet zeker welke rij van hen is; beantwoord eerst de vraag daarover: { $who }
gradebook-locked = cijfer vergrendeld op het platform, cel niet gewijzigd: { $who }
gradebook-is-stale = { $path } komt van een eerdere beoordeling; geef --gradebook om het bij te werken
gradebook-is-refilled = { $path } is gemaakt van de puntenlijst die je eerder opgaf. Zijn er sindsdien op het platform punten ingevuld, download de lijst dan opnieuw en geef die op met --gradebook.
gradebook-no-student = rijen zonder bijbehorende inzending, niet gewijzigd: { $who }
gradebook-no-total = niet volledig beoordeeld, cel niet gewijzigd: { $who }
gradebook-nothing-handed-in = geen programma ingediend, cel niet gewijzigd: { $who }
gradebook-holds-text = cel bevat tekst, niet gewijzigd: { $who }
gradebook-other-id = gevonden op naam, maar met een ander nummer; is dit de lijst van de juiste opdracht? { $who }
gradebook-other-name = gevonden op nummer, maar met een andere naam; controleer dit voor je uploadt: { $who }
gradebook-replaced = eerdere score vervangen: { $who }

## The window

window-is-open = Het venster staat open op dit adres, dat alleen voor jou is. Laat dit draaien; met Ctrl-C sluit je het.
window-no-browser = kon geen browser starten; kopieer het adres naar je browser
window-refused = Dit is niet het adres van het venster. Gebruik het volledige adres dat `judge open` het laatst toonde.
window-language = Nederlands
window-exercises = Oefeningen
window-grading = Verbeteren
window-undo = Ongedaan maken
window-back = Ga terug
window-cancel = Annuleren
window-cancelled = Gestopt voor het klaar was.
window-busy = Dit kan even duren.
window-waiting = De judge is elders nog met deze resultaten bezig, misschien in een terminal. Dit gaat verder zodra dat klaar is.
window-stopping = Aan het stoppen…
window-gone = De judge antwoordt niet meer. Start `judge open` opnieuw: alles wat bewaard was, is er nog.
window-error-title = Dat is niet gelukt
window-not-found = Deze pagina bestaat niet, of niet meer. Ga terug, of kies bovenaan een onderdeel.
window-bad-request = De judge kon dit formulier niet lezen. Ga terug, herlaad de pagina en probeer het opnieuw.
window-form-too-large = Dit is meer tekst dan in een formulier past. Ga terug en maak hem korter.
window-too-large = { $name } is groter dan { $most_mib } MiB. Kijk na of dit het juiste bestand is.
window-own-fault = De judge heeft zelf een fout gemaakt; de details staan in de terminal. Alles wat bewaard was, is er nog.
window-unprotected = Geen sandbox
window-no-sandbox-title = Deze computer heeft geen sandbox
window-no-sandbox-meaning = De judge gaat programma's uitvoeren. Zonder sandbox kan een programma alles wat jij kunt: de antwoorden lezen, je bestanden wijzigen of wissen, en het netwerk gebruiken.
window-no-sandbox-advice = Ga alleen verder als je deze programma's vertrouwt. Veiliger is Linux 5.13 of nieuwer (op Windows: in WSL 2), of een virtuele machine of een account waar niets te verliezen valt. Je keuze geldt zolang de judge open blijft.
window-no-sandbox-reason = De reden: { $reason }.
window-no-sandbox-stop = Niets uitvoeren
window-no-sandbox-go-on = Verdergaan zonder sandbox

## The window: grading

grading-no-course = In deze map staat geen cursus, dus worden de ingebouwde oefeningen gebruikt.
grading-start-course = Begin een cursus
grading-earlier = Eerdere resultaten
grading-no-earlier = Er is nog niets verbeterd. Resultaten worden in de map van de cursus bewaard, en verschijnen hier.
grading-age =
    { $days ->
        [0] minder dan een dag geleden
        [one] een dag geleden
       *[other] { $days } dagen geleden
    }
grading-name-unfit = Geef een naam die een map kan hebben: zonder tekens als / : ? en zonder punt vooraan of achteraan.
grading-name-taken = Er zijn al resultaten met de naam "{ $title }". Geef een andere naam, of open die resultaten en kies "Werk toevoegen".
grading-opening = { $name } openen
grading-grading = { $name } verbeteren
grading-cut-short = Gestopt. Het werk is bewaard: open { $name } om verder te gaan.
grading-saving = Bewaren
grading-saved = Bewaard: { $summary }
grading-undone = Ongedaan gemaakt: { $summary }
grading-redo = Opnieuw
grading-add-work = Werk toevoegen
grading-regrade = Opnieuw verbeteren
grading-review = Nakijken
grading-mistakes = Fouten
grading-similar = Gelijkenissen
grading-none-similar = Geen gelijkaardige programma's
grading-none-similar-about = Er zijn geen programma's die code delen die ongewoon is in deze klas. De voor de hand liggende oplossing van een oefening telt niet mee.
grading-hand-back = Teruggeven
grading-course-changed = De cursus is gewijzigd sinds deze scores berekend zijn. Je eigen scores en opmerkingen blijven staan als je opnieuw verbetert.
grading-questions = Vragen voor jou
grading-questions-about = De scores waarover het gaat, blijven leeg tot je antwoordt. Een lege score is geen nul.
grading-question-gone = Er is niets bewaard: deze vraag is intussen beantwoord of veranderd.
grading-see-code = Bekijk de code
grading-give-mark = Zelf een score geven
grading-somebody-else = Iemand anders…
grading-by-hand = Je eigen score
grading-grid-help = Klik op een score om het programma te zien.
grading-moved = Gewijzigd bij de laatste verbetering
grading-changes = Je laatste wijzigingen
grading-file-was-edited = { $name } was bewerkt, en bewerkingen worden niet ingelezen. Die versie is bewaard als { $copy }.
grading-penalty = Aftrek voor te laat werk
grading-penalty-about = Die gaat van de automatische score af, nooit van je eigen score.
grading-penalty-unfit = Er is niets bewaard: geef een percentage van 0 tot 100.
grading-penalty-changed = Er is niets bewaard: de aftrek is intussen gewijzigd. Bekijk hem, en stel hem zo nodig opnieuw in.
drop-title = Een klas verbeteren
drop-add-about = Te laat werk, een nieuwe download van de hele klas, een klaslijst of een nieuwe puntenlijst. Van elke leerling telt het laatste programma, en je eigen scores en opmerkingen blijven staan.
drop-download = Sleep de zip met het werk van de leerlingen hierheen
drop-download-about = Van Moodle, Canvas of een ander platform, of je eigen zip met een map of een bestand per leerling. Het programma van één leerling mag ook zonder zip.
drop-roster = Klaslijst (niet verplicht)
drop-roster-about = Eén naam per regel. Wie niets indiende, krijgt dan ook een rij.
drop-sheet = Puntenlijst (niet verplicht)
drop-sheet-about = Van je platform of van jezelf, als CSV of Excel. Je krijgt een kopie terug met de scores ingevuld.
drop-go = Verder
drop-nothing-runs = Er wordt nog niets uitgevoerd.
drop-nothing = Kies eerst een bestand.
recognised-title = Wie heeft wat ingediend
recognised-into = Dit komt bij
recognised-owner = Van wie is dit programma?
recognised-owner-needed = Dit is één programma. Typ de naam van de leerling en druk op Enter.
recognised-lone-nothing = Dit kan nog niet verbeterd worden. Kies de oefening waarvoor het bedoeld is, en kijk na of het bestand niet leeg is.
recognised-name = Naam voor deze resultaten
recognised-name-about = Bijvoorbeeld "5A week 3". Geef elke klas een eigen naam.
recognised-each-exercise = Elke ingediende oefening
recognised-column = Kolom in de puntenlijst
recognised-any-column = Laat de judge kiezen
recognised-lateness = Te laat werk
recognised-as-it-says = Zoals de download aangeeft
recognised-late = Al het nieuwe werk is te laat
recognised-on-time = Het was toch op tijd
recognised-wrong-names = Kloppen de namen niet?
recognised-pattern = Geef aan hoe de bestanden heten, en druk op Enter
recognised-grade = Verbeteren
recognised-read-again = Opnieuw lezen
recognised-lists-only = Er is geen nieuw werk. De lijst wordt toegepast op het werk dat er al is.
recognised-nothing = Er is geen programma herkend. Kies de oefening waarvoor dit werk bedoeld is, of geef aan hoe de bestanden heten.
recognised-asks-later = Je kunt toch al verbeteren. Als er een score van afhangt, vraagt de judge het je nadien.
recognised-no-program = geen programma
decision-score = { $score } voor { $student } ({ $exercise })
decision-comment = Opmerking voor { $student } ({ $exercise })
decision-with-comment = { $summary }, en de opmerking
decision-automatic = De automatische score voor { $student } ({ $exercise })
decision-assign = { $file } telt voor { $student } ({ $exercise })
decision-same = { $one } is { $other }
decision-apart = { $one } is niet { $other }
decision-unlisted = { $name } is iemand anders
decision-penalty = { $percent }% aftrek voor te laat werk
undo-too-late = Er is niets gewijzigd: hierover is intussen opnieuw beslist, en die latere beslissing blijft gelden.
review-place = { $number } van { $count }
review-previous = Vorige
review-next = Volgende
review-finish = Klaar
review-score = Score
review-comment = Opmerking voor de leerling
review-discard = Mijn invoer weggooien
review-save = Bewaren
review-help = Enter in de score, of Ctrl+Enter, bewaart en gaat verder; ← en → ook. Maak het vak leeg om de automatische score terug te zetten.
review-same-mistake = Iedereen met dezelfde fout beoordelen
review-score-unfit = Er is niets bewaard: geef een score van 0 tot { $points }.
review-changed-meanwhile = Nog niet bewaard: deze score, de opmerking of het programma is intussen gewijzigd. De pagina toont hoe het nu is, en in het formulier staat nog wat jij typte. Bewaar opnieuw als dat moet tellen.
review-mark-gone = Deze resultaten hebben geen score voor { $student } ({ $exercise }). Misschien is die naam met een andere samengevoegd.
review-mark-gone-unsaved = { $gone } Wat je typte, is niet bewaard: { $score } { $comment }
mistakes-about = Open een fout om iedereen die ze maakte een score of een opmerking te geven. Een leerling met meerdere fouten zit in meerdere groepen.
mistakes-others = Met een eigen fout
mistake-for-all = Voor deze leerlingen
mistake-score-about = Die vervangt hun score. Laat dit leeg om alleen een opmerking te geven.
mistake-comment-about = Die komt onder de opmerking die een leerling eventueel al heeft.
mistake-save = Bewaren voor wie aangevinkt is
mistake-nothing-given = Er is niets bewaard: vink minstens één leerling aan, en geef een score of een opmerking.
mistake-changed-meanwhile = Nog niet bewaard: de score, de opmerking of het programma van { $student } is intussen gewijzigd. De lijst toont hoe het nu is. Bewaar opnieuw als jouw invoer moet tellen.
mistake-gone = Deze groep is veranderd. Kies ze opnieuw uit de lijst.
hand-back-sheet = Je puntenlijst, ingevuld
hand-back-no-sheet = Voeg de puntenlijst van je platform toe, en je krijgt ze terug met de scores erin.
hand-back-sheet-changed = Is je lijst intussen gewijzigd, of heb je ze al eens naar je platform geüpload? Voeg dan eerst de nieuwste toe.
hand-back-add-sheet = Lijst toevoegen
hand-back-zip = Feedback voor Moodle
hand-back-zip-about = Upload dit bij de inzendingen van de opdracht, als zip met meerdere feedbackbestanden.
hand-back-print = Feedback om af te drukken
hand-back-print-about = Open dit en druk af: elke leerling begint op een nieuw blad. Stuur het niet door, want de hele klas staat erin.
hand-back-pages = Feedback per leerling
hand-back-pages-about = Pak de zip uit en stuur elke leerling de pagina met de eigen naam.
hand-back-excel = Scores voor Excel
hand-back-excel-about = Een rij per leerling, met elke score, het totaal en je opmerkingen.
hand-back-csv = Scores als CSV
hand-back-csv-about = Hetzelfde, voor elk ander programma.
hand-back-report-about = Hou dit voor jezelf: het toont de verborgen tests en ieders code.
hand-back-unfinished =
    { $count ->
        [one] Eén score is nog leeg.
       *[other] { $count } scores zijn nog leeg.
    }
hand-back-see-why = Bekijk waarom
hand-back-language = Deze bestanden zijn in een andere taal: { $language }.
hand-back-translate = Maak ze in het Nederlands
hand-back-changed = De resultaten zijn intussen gewijzigd. Kijk ze na, en download opnieuw.
hand-back-missing = { $file } kan niet gelezen worden. Kies "Opnieuw verbeteren" om het opnieuw te maken.
hand-back-folder = De resultaten staan ook in

## Pages: one program

page-all-cases = Alle tests
page-no-mark-for-student = Deze oefening heeft nog geen punten; dat is geen nul. Vraag het aan je leerkracht.
page-no-mark-for-teacher = Deze score is leeg; dat is geen nul. Bij "Aandachtspunten", bovenaan het overzicht, staat wat je kunt doen.
    .window = Deze score is leeg; dat is geen nul. Bij "Punten" staat wat je kunt doen, of je geeft zelf een score.
page-empty-file = Het bestand dat voor deze oefening is ingediend, is leeg.
page-comment = Opmerking
page-not-a-program = { $file } is ingediend, maar dat is geen programma dat verbeterd kan worden.
page-no-program = Voor deze oefening is geen programma gevonden.
page-file-not-text = Dit bestand is geen tekst.
page-file-cut = Alleen het begin van dit bestand staat hier.
page-files-left-out = Niet getoonde bestanden

## The practice page. Its scripts fill in the arguments, so these cannot choose a form.

practice-exercises = Oefeningen
practice-needs-scripts = Deze pagina heeft JavaScript nodig. Download ze en open ze in je browser.
practice-previous = Vorige oefening
practice-next = Volgende oefening
practice-language = Taal
practice-language-name = Nederlands
practice-search = Zoek een oefening
practice-none-found = Geen enkele oefening heet zo.
practice-tally = { $done } van de { $total } opgelost
practice-passed = { $done } van de { $total } juist
practice-solved = Opgelost
practice-started = Begonnen
practice-not-checked-here = Geen controle
practice-private = Deze pagina dient om te oefenen. Je code blijft op dit toestel en niemand ziet je resultaten.
practice-other-copy = In deze browser staat werk uit een andere kopie van deze pagina, voor { $total } van deze oefeningen.
practice-take-over = Daarmee verder werken
practice-leave-there = Nee, bedankt
practice-statement = Opgave
practice-no-statement = De opgave van deze oefening krijg je van je leerkracht.
practice-your-code = Jouw code
practice-placeholder = Typ hier je code
practice-key-help = Met Ctrl+Enter controleer je. Tab springt in; druk eerst op Esc om er de editor mee te verlaten.
practice-indent = Inspringen
practice-unindent = Minder inspringen
practice-saved = Bewaard
practice-not-saved = Deze browser bewaart je werk hier niet. Download of kopieer je code voor je de pagina sluit.
practice-download = Downloaden
practice-download-may-fail = Geen bestand gekregen? Dan blokkeert deze site downloads. Kies dan “Code kopiëren” onder ⋯.
practice-more = Meer
practice-open = Bestand openen…
practice-opened = Je code is vervangen door { $name }.
practice-not-code = { $name } is geen bestand met code. Kies bijvoorbeeld een bestand dat eindigt op .py.
practice-copy = Code kopiëren
practice-copied = Je code is gekopieerd.
practice-not-copied = Kopiëren is hier geblokkeerd. Selecteer je code en kopieer ze zelf.
practice-reset = Opnieuw beginnen
practice-was-reset = Je begint opnieuw.
practice-bring-back = Mijn vorige code terughalen
practice-brought-back = Je vorige code staat er weer.
practice-undo = Ongedaan maken
practice-run = Uitvoeren
practice-check = Controleren
practice-stop = Stoppen
practice-loading = Python wordt geladen…
practice-loading-slowly = Python is nog aan het laden. Misschien is je verbinding traag of blokkeert het netwerk het.
practice-running = Bezig…
practice-waiting = Je programma wacht op invoer.
practice-checking = Bezig met controleren…
practice-checking-case = Bezig met controleren… { $done } van de { $total }
practice-stopped = Gestopt.
practice-finished = Je programma is klaar.
practice-finished-silently = Je programma is klaar en heeft niets afgedrukt.
practice-broke = Er liep iets mis in de pagina, niet in je code. Probeer het opnieuw.
practice-unreachable = Python kon niet geladen worden van cdn.jsdelivr.net, dus je code kan niet uitgevoerd worden. Kijk je verbinding na, of vraag je leerkracht de versie die zonder internet werkt. Je kunt je code wel typen en downloaden.
practice-incomplete = Python ontbreekt in de map “runtime” naast deze pagina, of is beschadigd. Kreeg je een zipbestand, pak het dan eerst helemaal uit. Je kunt je code wel typen en downloaden.
practice-cannot-start = Python start niet in deze browser. Sluit enkele tabbladen of probeer een nieuwere browser. Je kunt je code wel typen en downloaden.
practice-no-editor = De editor kon niet geladen worden, dus je typt in een gewoon tekstvak.
practice-retry = Opnieuw proberen
practice-cannot-check = Deze oefening kan niet in de browser gecontroleerd worden. Je kunt je code hier wel typen en downloaden.
practice-output = Uitvoer
practice-answer = Typ je invoer
practice-send = Invoeren
practice-end-input = Geen invoer meer
practice-result = Resultaat
practice-outdated = Je hebt je code aangepast sinds deze controle.
practice-hand-in = Goed gedaan! Download { $name } om je werk in te dienen. Je leerkracht kan nog andere tests gebruiken.

## Pages: a student's feedback

page-feedback-title = Feedback
page-feedback-for = Feedback voor
page-result-is-earlier = Dit resultaat komt uit een eerdere beoordeling, met de tests zoals die toen waren.

## Handing back

page-class-feedback = Feedback voor de hele klas
page-class-feedback-help = Druk deze pagina enkelzijdig af: elke leerling begint op een nieuw blad. Stuur ze niet rond, want het werk van iedereen staat erin.
page-print-feedback = Feedback van iedereen afdrukken
feedback-zip-is-for = { $name } is voor de Moodle-opdracht met { $exercises } ({ $students }).
feedback-zip-lacks = Deze leerlingen ontbreken in de feedback-zip voor Moodle, omdat hun nummer in de opdracht niet bekend is: { $who }. Hun pagina's staan in de map feedback.

## Pages: the class report

page-class-report = Klasoverzicht
page-for-the-teacher = Voor de leerkracht: deze pagina toont ook verborgen tests.
page-empty-marks = Lege scores
page-empty-marks-note = Dat zijn geen nullen. Open een vakje met een ? voor de reden.
page-kept-marks = Scores behouden uit een eerdere beoordeling
page-kept-marks-note = Open een vakje met een ↺ voor de reden.
page-totals = Totalen
page-average = Gemiddelde
page-median = Mediaan
page-chart-caption = Leerlingen per percentage van de punten.
page-chart-left-out = Niet meegeteld door een lege score
page-what-went-wrong = Wat ging er mis
page-no-shared-mistakes = Er zijn geen gedeelde fouten gevonden.
page-example-from = Een voorbeeld van
page-groups-left-out = Niet getoonde groepen
page-hardest-cases = Vaakst mislukte tests
page-failed-of-tried = { $failed } van { $tried }
page-marks = Punten
page-find-student = Zoek een leerling
page-grid-help = Een score opent de tests en de code, een naam opent de feedback en een kop sorteert.
page-kept = behouden
page-caught = fout bij nieuwe invoer
page-caught-note = Dit programma haalt alle punten op je tests, maar er is een invoer gevonden waarbij het fout gaat. De score verandert daardoor niet.
page-kept-because = Behouden uit een eerdere beoordeling
page-nobody = Geen leerling met die naam.
page-show-all = Toon alle leerlingen
page-close = Sluiten
