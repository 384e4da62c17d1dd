# A time to event.

column:
  horizon: Horizont
  events: Dosud událostí
  censored: Cenzorováno dříve
  at_risk: Dosud v~riziku

caution:
  competing_events: >-
    Jako cenzorování se počítá více než jeden stav. Je-li některý z~nich konkurující událostí, například úmrtím z~jiné
    příčiny, vycházejí rizika příliš vysoká; prediktivní hodnoty se proto neuvádějí.

tables:
  follow_up:
    lead: >-
      V~každém časovém horizontu jsou případy pacienti, u~nichž už událost nastala, a~kontrolami ti, kteří jsou
      sledováni i~po něm (tabulka {table}).
    caption: Sledování v~jednotlivých horizontech
    note: >-
      Pacienti cenzorovaní před horizontem nepatří mezi případy ani kontroly; ostatní jsou váženi tak, aby je
      zastoupili.

horizons:
  scope: v~horizontu {time}
  scope_bare: do času {time}
  measures:
    one: Tabulka {tables} uvádí ukazatele při prahových hodnotách, vážené s~ohledem na cenzorování.
    few: Tabulky {tables} uvádějí ukazatele při prahových hodnotách, vážené s~ohledem na cenzorování.
    other: Tabulky {tables} uvádějí ukazatele při prahových hodnotách, vážené s~ohledem na cenzorování.
  baseline_survival: Pro události {scope} je S~=~{value}.

axis:
  time: Čas

figures:
  auc_over_time:
    lead: Marker může časné a~pozdní události předpovídat různě dobře ({where}).
    caption: AUC v~čase
    note: Stínování je bodový interval spolehlivosti na hladině {level}; body vyznačují časové horizonty.

time_to_event:
  column:
    cases_group: S~událostí (n~=~{n})
    controls_group: Cenzorovaní (n~=~{n})
    cases: Události
    controls: V~riziku
  caution:
    small_sample_cases: >-
      Počet pacientů s~událostí byl jen {n}, odhady jsou proto nepřesné. Posuzujte je vždy spolu s~intervalem.
    small_sample_controls: >-
      Počet pacientů bez události byl jen {n}, odhady pro pozdní časy jsou proto nepřesné. Posuzujte je vždy spolu
      s~intervalem.
  methods:
    outcome: >-
      Událost označovala ve sloupci „{column}“ hodnota {positive}. Pacienti s~hodnotou {negative} byli považováni za
      cenzorované.
    other_outcomes: Pacienti bez údaje o~stavu byli vyřazeni.
    auc: >-
      V~každém časovém horizontu porovnávala kumulativní/dynamická ROC křivka pacienty, u~nichž do té doby nastala
      událost, s~pacienty sledovanými déle {@heagerty2000}; vahou byla převrácená hodnota Kaplanova–Meierova odhadu
      pravděpodobnosti, že pacient nebude cenzorován {@uno2007}.
  participants:
    all: >-
      Hodnoceni byli všichni pacienti v~datech, celkem {n}, z~toho {cases} s~událostí a~{controls} s~cenzorovaným
      pozorováním (obrázek {figure}).
    some: >-
      Analýza zahrnuje {n} z~celkem {rows} řádků dat, z~toho {cases} s~událostí a~{controls} s~cenzorovaným pozorováním
      (obrázek {figure}).
  flow:
    cases: "Událost během sledování: {n}"
    controls: "Cenzorováno: {n}"
