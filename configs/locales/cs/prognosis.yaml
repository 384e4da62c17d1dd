# Concordance, and the risk over time on each side of a cut-off. {by_then} is such as "v horizontu 36 měsíců".

column:
  all_events: Události
  harrell: Harrellovo C ({ci})
  uno: Unovo C ({ci})
  concordance_difference: Rozdíl ({ci})

tables:
  concordance:
    lead: >-
      Index konkordance (C) je pravděpodobnost, že ze dvou pacientů měl horší výsledek ten, u~něhož událost nastane
      dříve: 0,5 odpovídá hodu mincí a~1 bezchybnému pořadí (tabulka {table}).
    caption: Konkordance s~dobou do události
    note: >-
      Počet událostí a~Harrellovo C se týkají celé doby sledování. Unovo C se týká událostí {by_then} a~je váženo
      s~ohledem na cenzorování.
  concordance_differences:
    lead: Tabulka {table} porovnává indexy konkordance po dvojicích.
    caption: Rozdíly indexů konkordance
    note: Každý rozdíl je první hodnota minus druhá, a~to u~pacientů, kteří mají oba výsledky.
  risk_groups:
    lead: Tabulka {table} uvádí pro každou skupinu riziko události {by_then}.
    caption: Riziko události na obou stranách prahových hodnot
    note: Události jsou počítány za celou dobu sledování. Riziko {by_then} je odhadnuto v~každé skupině zvlášť.

figures:
  risk_groups:
    lead: Každá prahová hodnota dělí pacienty do dvou skupin, jejichž riziko lze sledovat v~čase ({where}).
    caption: Riziko události v~čase podle prahové hodnoty
    note: >-
      Křivky jsou doplňkem Kaplanova–Meierova odhadu do jedné. Stínování je bodový interval spolehlivosti na hladině
      {level}; body vyznačují poslední horizont.

prognosis:
  harrell: Harrellovo C
  uno: Unovo C
  cross_validated: Po křížové validaci
  cross_validated_note: Při křížové validaci hodnotí každého pacienta model, který byl odhadnut bez něj.
  picked_note: Markery byly vybrány podle AUC u~týchž pacientů, jejich konkordance je proto nadhodnocená.
  adjusted_note: Hodnoty p jsou u~každého indexu korigovány Holmovou metodou; intervaly korigovány nejsou.
  fitted_difference_note: Interval ani test by pro model neplatily u~pacientů, na nichž byl odhadnut.
  last_horizon_note: Prahové hodnoty patří k~poslednímu horizontu (události {by_then}).
  risk_axis: Riziko události (%)
  number_at_risk: Počet v~riziku
  positive_line: Pozitivní (v~barvě markeru)
  negative_line: Negativní
  tested:
    log_rank: "{rule}; log-rank test, {p}"
    gray: "{rule}; Grayův test, {p}"
    robust_log_rank: "{rule}; robustní log-rank test, {p}"
    robust_gray: "{rule}; robustní Grayův test, {p}"
  not_tested:
    chosen: "{rule} (zvoleno z~těchto dat; bez testu)"
    fitted: "{rule} (odhadnuto z~těchto dat; bez testu)"
    picked: "{rule} (vybráno z~těchto dat; bez testu)"
  test_note:
    log_rank: Hodnota p pochází z~log-rank testu za celou dobu sledování.
    gray: Hodnota p pochází z~Grayova testu za celou dobu sledování.
    robust_log_rank: Hodnota p pochází z~log-rank testu za celou dobu sledování, se zohledněním shluků.
    robust_gray: Hodnota p pochází z~Grayova testu za celou dobu sledování, se zohledněním shluků.
  untested_note:
    chosen: >-
      Prahová hodnota zvolená z~těchto dat nemá hodnotu p: skupiny od sebe vzdaluje už sama volba a~u~nových pacientů
      by byl rozdíl menší.
    fitted: Model nemá hodnotu p u~pacientů, na nichž byl odhadnut.
    picked: Marker vybraný z~mnoha u~těchto pacientů nemá hodnotu p.
  methods:
    concordance: >-
      Konkordance byla měřena Harrellovým C za celou dobu sledování {@harrell1996} a~Unovým C do posledního horizontu
      {@uno2011}.
    intervals: Jejich intervaly byly stanoveny na logitové škále, se směrodatnými chybami z~vlivové funkce.
    differences: Rozdíly konkordance byly testovány u~pacientů s~oběma výsledky.
    curves: Riziko na obou stranách prahové hodnoty bylo znázorněno jako doplněk Kaplanova–Meierova odhadu do jedné.
    last_horizon: Použity byly prahové hodnoty posledního horizontu.
    log_rank: Obě skupiny byly porovnány log-rank testem.
    gray: Obě skupiny byly porovnány Grayovým testem {@gray1988}.
    robust_log_rank: Obě skupiny byly porovnány log-rank testem s~robustním rozptylem zohledňujícím shluky.
    robust_gray: Obě skupiny byly porovnány Grayovým testem {@gray1988} s~robustním rozptylem zohledňujícím shluky.
    untested: >-
      Skupiny nebyly testovány tam, kde titíž pacienti posloužili k~volbě prahové hodnoty, markeru nebo modelu, protože
      hodnota p by byla příliš nízká {@altman1994cutpoints}.

clustered:
  prognosis:
    methods:
      intervals: Jejich intervaly byly stanoveny na logitové škále, se směrodatnými chybami z~vlivu jednotlivých shluků.

competing:
  tables:
    concordance:
      note: >-
        Počet událostí a~Harrellovo C se týkají celé doby sledování. Unovo C se týká událostí {by_then} a~je váženo
        s~ohledem na cenzorování. U~obou se má za to, že u~pacienta s~konkurující událostí sledovaná událost nikdy
        nenastane (Wolbersova definice).
  figures:
    risk_groups:
      note: >-
        Křivky jsou Aalenovy–Johansenovy odhady kumulativní incidence. Stínování je bodový interval spolehlivosti na
        hladině {level}; body vyznačují poslední horizont.
  prognosis:
    methods:
      concordance: >-
        Konkordance byla měřena Harrellovým C za celou dobu sledování {@harrell1996} a~Unovým C do posledního horizontu
        {@uno2011}; u~pacienta s~konkurující událostí se mělo za to, že sledovaná událost nikdy nenastane
        {@wolbers2014}.
      curves: Riziko na obou stranách prahové hodnoty bylo znázorněno jako Aalenova–Johansenova kumulativní incidence.
