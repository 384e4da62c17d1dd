# Numbers, headings and words that every part of the report uses.
# The blocks `clustered`, `time_to_event` and `agreement`, in any file, take the place of their namesakes in such a study.
# A block such as `clustered+time_to_event` settles the messages that two of them replace.

code_page: cp1252
list_style: it

number:
  percent: "{value}%"
  span: "da~{low} a {high}"
  ci: "IC~{percentage}%"
  estimate: "{value} ({ci} {limits})"

common:
  others: {one: un altro, other: "altri {n}"}
  quoted: "«{text}»"
  figures:
    one: Figura {numbers}
    other: Figure {numbers}

document:
  title: Analisi ROC

writer:
  kind: Rapporto di accuratezza diagnostica
  table: Tabella
  figure: Figura
  contents: Indice
  lower_limit: limite inferiore
  upper_limit: limite superiore
  detail: dettaglio
  page: p.
  continued: segue

section:
  summary: Sintesi
  primer: Come leggere questo rapporto
  methods: Metodi
  participants: Partecipanti
  discrimination: Potere discriminante
  cutoffs: Valori soglia
  accuracy: Accuratezza
  comparisons: Confronti
  combination: Combinazione
  clinical_use: Uso clinico
  coordinates: Coordinate delle curve ROC
  stard: Checklist STARD 2015
  provenance: Provenienza
  claims: Verifica dei valori pubblicati
  calibration: Calibrazione
  horizons: Risultati nel tempo
  classes: Più classi
  subgroups: Sottogruppi
  validation: Validazione
  screen: Screening di tutti i marcatori
  external_validation: Validazione esterna

column:
  marker: Marcatore
  test: Test
  model: Modello
  measure: Misura
  comparison: Confronto
  result: Risultato del test
  cases: Casi
  controls: Controlli
  cases_group: Affetti (n~=~{n})
  controls_group: Non affetti (n~=~{n})
  present: Malattia presente
  absent: Malattia assente
  total: Totale
  missing: Mancanti
  median: Mediana (quartili)
  auc: AUC ({ci})
  se: ES
  p: p
  wald: "{ci} di Wald"
  grade_swets: Giudizio (Swets)
  grade_wikiskripta: Giudizio (WikiSkripta)
  positive_if: Positivo se
  positive_at: Positivo se~{operator}
  positive_risk: Positivo se rischio~{operator}
  with_interval: "{measure} ({ci})"
  fraction: n/N
  estimate: Stima ({ci})
  threshold_interval: "{ci} del cut-off"
  apparent: Apparente
  corrected: Corretta ({ci})
  prevalence: Prevalenza
  characteristic: Caratteristica
  summary: Mediana (quartili) o n~(%)
  true_positives: Sensibilità (veri~positivi)
  false_positives: 1~−~specificità (falsi~positivi)
  youden: Indice di Youden
  partial: AUC parziale ({ci})
  standardised: Standardizzata ({ci})
  rule_out: Esclusa se
  rule_in: Confermata se
  cases_inside: Casi in zona
  controls_inside: Controlli in zona
  share_inside: Totale in zona ({ci})
  likelihood_ratio: Rapporto di verosimiglianza ({ci})
  indeterminate: Indeterminati
  worst_case: Scenario peggiore
  best_case: Scenario migliore
  measured: Pazienti
  patients: n

note:
  abbreviations: AUC, area sotto la curva ROC; IC, intervallo di confidenza.
  predictive_abbreviations: IC, intervallo di confidenza; PPP e PPN, potere predittivo positivo e negativo.
  brackets: Tra parentesi gli intervalli di confidenza ({ci}).
  data_driven: "*~Cut-off scelto su questi dati."
  apparent_model: "†~Valore apparente: il modello è stato stimato sugli stessi pazienti."
  selection:
    one: È riportato {n} risultato su {total}; le sezioni seguenti li presentano tutti.
    other: Sono riportati {n} risultati su {total}; le sezioni seguenti li presentano tutti.

methods:
  references: Bibliografia
  head:
    participants: Dati.
    discrimination: Potere discriminante.
    cutoffs: Valori soglia.
    accuracy: Misure di accuratezza.
    comparisons: Confronti.
    combination: Combinazione.
    software: Software.
    risks: Rischi predetti e uso clinico.
    parts: Ulteriori analisi.
    prognosis: Prognosi.
  confidence: Le stime sono riportate con intervalli di confidenza ({ci}) e i test sono a due code.
  software: L’analisi è stata eseguita con rocreport~{version}.
  software_seeded: L’analisi è stata eseguita con rocreport~{version} (seme dei numeri casuali {seed}).

axis:
  sensitivity: Sensibilità
  false_positive_rate: 1 − specificità
  percent: Percentuale
  present: Affetti
  absent: Non affetti
  log: scala log
  log_unit: "{unit}, scala log"
  recall: Richiamo (sensibilità)
  precision: Precisione (PPP)
  auc: AUC

figure:
  continued: "{caption} (segue)"
  auc: AUC {auc}
  apparent_auc: AUC apparente {auc}
  positive_if: Positivo se {rule}
  rightly_classified: Classificazione corretta
  wrongly_classified: Classificazione errata
  sensitivity_line: Sensibilità (continua, colore del marcatore)
  specificity_line: Specificità
  tp: VP {n}
  fp: FP {n}
  fn: FN {n}
  tn: VN {n}
  binormal: AUC binormale {auc}; a~=~{a}, b~=~{b}
  precision: Precisione media {value}
  apparent_precision: Precisione media apparente {value}

agreement:
  section:
    accuracy: Concordanza
  column:
    cases_group: Positivi al confronto (n~=~{n})
    controls_group: Negativi al confronto (n~=~{n})
    present: Positivi al confronto
    absent: Negativi al confronto
    true_positives: Concordanza positiva
    false_positives: 1~−~concordanza negativa
  axis:
    sensitivity: Concordanza positiva
    false_positive_rate: 1 − concordanza negativa
  figure:
    sensitivity_line: Concordanza positiva (continua, colore del marcatore)
    specificity_line: Concordanza negativa
