# Numbers, headings and words that every part of the report uses.
# The blocks `clustered`, `time_to_event` and `agreement`, in any file, take the place of their namesakes in such a study.
# A block such as `clustered+time_to_event` settles the messages that two of them replace.

code_page: cp1250
list_style: cs

number:
  percent: "{value}~%"
  span: "{low} až {high}"
  ci: "{percentage}%~IS"
  estimate: "{value} ({ci} {limits})"

common:
  others: {one: "{n} další", few: "{n} další", other: "{n} dalších"}
  quoted: "„{text}“"
  figures:
    one: obrázek {numbers}
    few: obrázky {numbers}
    other: obrázky {numbers}

document:
  title: ROC analýza

writer:
  kind: Zpráva o~diagnostické přesnosti
  table: Tabulka
  figure: Obrázek
  contents: Obsah
  lower_limit: dolní mez
  upper_limit: horní mez
  detail: podrobnosti
  page: s.
  continued: pokračování

section:
  summary: Souhrn
  primer: Jak číst tuto zprávu
  methods: Metody
  participants: Soubor pacientů
  discrimination: Diskriminační schopnost
  cutoffs: Prahové hodnoty
  accuracy: Přesnost
  comparisons: Srovnání
  combination: Kombinace
  clinical_use: Klinické využití
  coordinates: Souřadnice ROC křivek
  stard: Kontrolní seznam STARD 2015
  provenance: Původ dat
  claims: Kontrola publikovaných hodnot
  calibration: Kalibrace
  horizons: Výsledky v~čase
  classes: Více tříd
  subgroups: Podskupiny
  validation: Validace
  screen: Screening všech markerů
  external_validation: Externí validace

column:
  marker: Marker
  test: Test
  model: Model
  measure: Ukazatel
  comparison: Srovnání
  result: Výsledek testu
  cases: Případy
  controls: Kontroly
  cases_group: S~onemocněním (n~=~{n})
  controls_group: Bez onemocnění (n~=~{n})
  present: S~onemocněním
  absent: Bez onemocnění
  total: Celkem
  missing: Chybí
  median: Medián (kvartily)
  auc: AUC ({ci})
  se: SE
  p: p
  wald: Waldův {ci}
  grade_swets: Přesnost (Swets)
  grade_wikiskripta: Test (WikiSkripta)
  positive_if: Pozitivní při
  positive_at: Práh~{operator}
  positive_risk: Práh rizika~{operator}
  with_interval: "{measure} ({ci})"
  fraction: n/N
  estimate: Odhad ({ci})
  threshold_interval: "{ci} prahu"
  apparent: Bez korekce
  corrected: Po korekci ({ci})
  prevalence: Prevalence
  characteristic: Charakteristika
  summary: Medián (kvartily) nebo n~(%)
  true_positives: Senzitivita (skutečně~pozitivní)
  false_positives: 1~−~specificita (falešně~pozitivní)
  youden: Youdenův index
  partial: Parciální AUC ({ci})
  standardised: Standardizovaná ({ci})
  rule_out: Vyloučeno při
  rule_in: Potvrzeno při
  cases_inside: Případy v~zóně
  controls_inside: Kontroly v~zóně
  share_inside: Celkem v~zóně ({ci})
  likelihood_ratio: Věrohodnostní poměr ({ci})
  indeterminate: Nejednoznačné
  worst_case: Nejhorší scénář
  best_case: Nejlepší scénář
  measured: Pacienti
  patients: n

note:
  abbreviations: AUC – plocha pod ROC křivkou; IS – interval spolehlivosti.
  predictive_abbreviations: IS – interval spolehlivosti; PPV a~NPV – prediktivní hodnota pozitivního a~negativního testu.
  brackets: V~závorkách jsou intervaly spolehlivosti na hladině {level}.
  data_driven: "*~Prahová hodnota zvolená na těchto datech."
  apparent_model: "†~Zdánlivá hodnota: model byl odhadnut na týchž pacientech."
  selection: Tabulka uvádí jen výběr ({n} z~celkem {total}); úplné výsledky jsou v~dalších oddílech.

methods:
  references: Literatura
  head:
    participants: Data.
    discrimination: Diskriminační schopnost.
    cutoffs: Prahové hodnoty.
    accuracy: Ukazatele přesnosti.
    comparisons: Srovnání.
    combination: Kombinace.
    software: Software.
    risks: Predikovaná rizika a~klinické využití.
    parts: Další analýzy.
    prognosis: Prognóza.
  confidence: Intervaly spolehlivosti (IS) jsou uvedeny na hladině {level} a~testy jsou oboustranné.
  software: Analýza byla provedena v~programu rocreport~{version}.
  software_seeded: Analýza byla provedena v~programu rocreport~{version} (seed generátoru náhodných čísel {seed}).

axis:
  sensitivity: Senzitivita
  false_positive_rate: 1 − specificita
  percent: Procenta
  present: Případy
  absent: Kontroly
  log: log. měřítko
  log_unit: "{unit}, log. měřítko"
  recall: Úplnost (senzitivita)
  precision: Preciznost (PPV)
  auc: AUC

figure:
  continued: "{caption}, pokračování"
  auc: AUC {auc}
  apparent_auc: Zdánlivá AUC {auc}
  positive_if: Pozitivní při {rule}
  rightly_classified: Správně zařazení
  wrongly_classified: Chybně zařazení
  sensitivity_line: Senzitivita (plná čára v~barvě markeru)
  specificity_line: Specificita
  tp: TP {n}
  fp: FP {n}
  fn: FN {n}
  tn: TN {n}
  binormal: Binormální AUC {auc}; a~=~{a}, b~=~{b}
  precision: Průměrná preciznost {value}
  apparent_precision: Zdánlivá prům. preciznost {value}

agreement:
  section:
    accuracy: Shoda
  column:
    cases_group: Srovnávací test pozitivní (n~=~{n})
    controls_group: Srovnávací test negativní (n~=~{n})
    present: Srovnávací test pozitivní
    absent: Srovnávací test negativní
    true_positives: Pozitivní shoda
    false_positives: 1~−~negativní shoda
  axis:
    sensitivity: Pozitivní shoda
    false_positive_rate: 1 − negativní shoda
  figure:
    sensitivity_line: Pozitivní shoda (plná čára v~barvě markeru)
    specificity_line: Negativní shoda
