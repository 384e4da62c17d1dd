# The STARD checklist, and the words that all checklists share.

column:
  item: Bod
  topic: Co uvést
  status: Stav
  where: Kde, nebo odpověď autorů

checklist:
  reported: Uvedeno
  partly: Zčásti
  answered: Doplněno
  open: Doplnit

stard:
  lead: >-
    Tabulka {table} ve zkráceném znění přebírá seznam STARD 2015 pro studie diagnostické přesnosti {@bossuyt2015}. Body
    označené „Doplnit“ mohou zodpovědět jen autoři.
  caption: Kontrolní seznam STARD 2015
  rest:
    12a: Autoři by měli každou prahovou hodnotu zdůvodnit.
    "17": Autoři by měli uvést, které analýzy byly plánovány předem.
    "19": Autoři by měli doplnit pacienty, kteří se do datového souboru nedostali.
  group:
    "1": Název a~abstrakt
    "3": Úvod
    "5": Metody
    "19": Výsledky
    "26": Diskuse a~další informace
  item:
    "1": Z~názvu nebo abstraktu je zřejmé, že jde o~studii přesnosti
    "2": Strukturovaný abstrakt
    "3": Východiska a~zamýšlená klinická úloha testu
    "4": Cíle a~hypotézy
    "5": Prospektivní, nebo retrospektivní uspořádání
    "6": Kritéria pro zařazení
    "7": Způsob vyhledání vhodných pacientů
    "8": Prostředí, místo a~období
    "9": Konsekutivní, náhodný, nebo příležitostný výběr
    10a: Popis testu, který umožní jej zopakovat
    10b: Popis referenčního standardu, který umožní jej zopakovat
    "11": Zdůvodnění volby referenčního standardu
    12a: Prahové hodnoty testu, jejich zdůvodnění a~zda byly stanoveny předem
    12b: Totéž pro referenční standard
    13a: Co hodnotitelé testu věděli o~pacientovi a~referenčním výsledku
    13b: Co hodnotitelé referenčního standardu věděli o~pacientovi a~testu
    "14": Metody odhadu a~srovnání přesnosti
    "15": Postup u~nejednoznačných výsledků
    "16": Postup u~chybějících výsledků
    "17": Analýzy variability přesnosti, plánované či explorační
    "18": Plánovaná velikost souboru a~její zdůvodnění
    "19": Diagram průchodu pacientů studií
    "20": Vstupní charakteristiky
    21a: Závažnost onemocnění u~nemocných
    21b: Jiné diagnózy u~pacientů bez onemocnění
    "22": Doba a~léčba mezi testem a~referenčním standardem
    "23": Výsledky testu ve srovnání s~referenčním standardem
    "24": Odhady přesnosti a~jejich nejistota
    "25": Nežádoucí účinky obou vyšetření
    "26": Omezení, zkreslení a~zobecnitelnost
    "27": Důsledky pro praxi
    "28": Registr a~registrační číslo
    "29": Kde je dostupný protokol
    "30": Financování a~úloha jeho poskytovatelů
