# This Italian translation is model-written; no native speaker has reviewed it.
# en.yaml explains the notation. The terms follow D'Arrigo et al., G Ital Nefrol 2011;28:642-7.
# No article stands before a label or a number, since it would depend on them ("del 64%", but "dell'82%").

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
  validation: Validazione esterna
  screen: Screening di tutti i marcatori

measure:
  sensitivity: Sensibilità
  specificity: Specificità
  false_negative_rate: Tasso di falsi negativi
  false_positive_rate: Tasso di falsi positivi
  ppv: Potere predittivo positivo
  npv: Potere predittivo negativo
  accuracy: Accuratezza
  lr_positive: Rapporto di verosimiglianza positivo
  lr_negative: Rapporto di verosimiglianza negativo
  odds_ratio: Odds ratio diagnostico
  youden: Indice di Youden

measure_short:
  sensitivity: Sensibilità
  specificity: Specificità
  ppv: PPP
  npv: PPN

# These describe the test, so they are masculine.
grade:
  not_informative: Non informativo
  low: Poco accurato
  moderate: Moderatamente accurato
  high: Altamente accurato
  perfect: Perfetto
  fair: Discreto
  good: Buono
  very_good: Molto buono
  excellent: Eccellente

auc_method:
  logit_score: i limiti più esterni degli intervalli logit e score
  logit: l’intervallo logit
  score: l’intervallo score di Newcombe
  wald: l’intervallo di Wald
  hanley_mcneil: l’intervallo di Hanley e McNeil
  bootstrap: l’intervallo bootstrap percentile

origin:
  prespecified: prestabilito
  youden: ricavato dai dati con l’indice di Youden
  apparent: "{origin}; apparente"
  closest_to_corner: ricavato dai dati, il più vicino all’angolo
  equal_sensitivity_specificity: ricavato dai dati, per sensibilità e specificità uguali
  max_accuracy: ricavato dai dati, per la massima accuratezza
  least_cost: ricavato dai dati, per il minimo costo
  min_sensitivity: ricavato dai dati, per una sensibilità pari almeno a {target}
  min_specificity: ricavato dai dati, per una specificità pari almeno a {target}

column:
  marker: Marcatore
  test: Test
  model: Modello
  measure: Misura
  term: Termine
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
  apparent_auc: AUC apparente ({ci})
  cv_auc: AUC cross-validata ({ci} approssimato)
  first_auc: Prima AUC
  second_auc: Seconda AUC
  se: ES
  p: p
  p_adjusted: p di Holm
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
  validated: Cross-validata
  difference: Differenza ({ci})
  gain: Differenza di AUC
  coefficient: Coefficiente
  odds_ratio: Odds ratio ({ci})
  per: Per ogni
  added_value: Valore aggiunto,~p
  prevalence: Prevalenza
  characteristic: Caratteristica
  summary: Mediana (quartili) o n~(%)
  item: Voce
  topic: Cosa riportare
  status: Stato
  where: Dove, o risposta degli autori
  true_positives: Sensibilità (veri~positivi)
  false_positives: 1~−~specificità (falsi~positivi)
  youden: Indice di Youden
  address: Risultato
  printed: Pubblicato
  computed: Calcolato
  verdict: Esito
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
  one_sided_p: p a una coda
  non_inferiority: Non inferiorità
  bootstrap_auc: AUC corretta (bootstrap)
  bootstrap_slope: Pendenza corretta (bootstrap)
  calibration_intercept: Intercetta ({ci})
  slope: Pendenza ({ci})
  brier: Brier score ({ci})
  tp: Individuati (veri~positivi)
  fn: Mancati (falsi~negativi)
  fp: Falsi allarmi (falsi~positivi)
  tn: Rassicurati (veri~negativi)
  net_benefit: Beneficio netto ({ci})
  treat_all: Trattare tutti
  over_smaller: Guadagno
  horizon: Orizzonte
  events: Eventi cumulati
  censored: Censurati prima
  at_risk: Ancora a rischio
  class: Classe
  measured: Pazienti
  subgroup: Sottogruppo
  own_cutoff: Cut-off proprio
  set: Pazienti
  hand_till: AUC globale ({ci})
  vus: Volume sotto la superficie ({ci})
  second_class: Seconda classe se
  third_class: Terza classe se
  called_rightly: "{name}, corretti"
  rank: Rango
  fdr: FDR

note:
  abbreviations: AUC, area sotto la curva ROC; IC, intervallo di confidenza.
  predictive_abbreviations: IC, intervallo di confidenza; PPP e PPN, potere predittivo positivo e negativo.
  brackets: Tra parentesi gli intervalli di confidenza ({ci}).
  data_driven: "*~Cut-off scelto su questi dati."
  apparent_model: "†~Valore apparente: il modello è stato stimato sugli stessi pazienti."
  selection:
    one: È riportato {n} risultato su {total}; le sezioni seguenti li presentano tutti.
    other: Sono riportati {n} risultati su {total}; le sezioni seguenti li presentano tutti.

summary:
  term:
    question: Quesito
    condition: Condizione in esame
    reference: Test di riferimento
    patients: Pazienti
  question:
    one: Con quale accuratezza {tests} distingue i pazienti affetti dai non affetti?
    other: Con quale accuratezza {tests} distinguono i pazienti affetti dai non affetti?
  question_many: Con quale accuratezza {n} marcatori distinguono i pazienti affetti dai non affetti?
  patients: "{n}, di cui {cases} ({share}) con la malattia e {controls} senza"
  pointer: Si vedano la Tabella {table} e la Figura {figure}.
  caption: Risultati principali
  cases_and_controls: "{n}: {cases} con la malattia e {controls} senza, campionati separatamente"
  question_classes: Con quale accuratezza si possono distinguere le classi mediante {tests}?

finding:
  auc: Per {marker} l’area sotto la curva ROC (AUC) è risultata pari a {auc}.
  highest_auc: "Tra i singoli marcatori, {marker} ha ottenuto la maggiore area sotto la curva ROC (AUC): {auc}."
  meaning_higher: >-
    In altri termini, su {pairs} coppie formate da un paziente affetto e uno non affetto, in {right} è quello affetto
    ad avere il valore più alto.
  meaning_lower: >-
    In altri termini, su {pairs} coppie formate da un paziente affetto e uno non affetto, in {right} è quello affetto
    ad avere il valore più basso.
  may_be_chance: L’intervallo include 0,5, il valore atteso per puro caso.
  at_cutoff: >-
    Con il cut-off {rule}, tra i pazienti affetti {test} ha dato esito positivo in {tp} su {cases} (sensibilità
    {sensitivity}); tra i non affetti, negativo in {tn} su {controls} (specificità {specificity}).
  counts: >-
    Tra i pazienti affetti {test} ha dato esito positivo in {tp} su {cases} (sensibilità {sensitivity}); tra i non
    affetti, negativo in {tn} su {controls} (specificità {specificity}).
  predictive: >-
    Alla prevalenza di questo campione ({prevalence}), per {test} la quota di risultati corretti era pari a {ppv} tra
    i positivi e a {npv} tra i negativi.
  pair_differs: "{first} ha ottenuto un’AUC maggiore rispetto a {second} ({p})."
  pair_unclear: >-
    I dati non mostrano una differenza tra le AUC di {first} e {second} ({p}), ma ciò non ne dimostra l’uguaglianza.
  some_differ:
    one: Dopo correzione per confronti multipli, le AUC differivano in {n} confronto su {total}.
    other: Dopo correzione per confronti multipli, le AUC differivano in {n} confronti su {total}.
  all_differ: Dopo correzione per confronti multipli, le AUC differivano in tutti i confronti ({total}).
  none_differ: >-
    Dopo correzione per confronti multipli, su {total} confronti nessuno ha mostrato una differenza di
    AUC, ma ciò non dimostra che i marcatori si equivalgano.
  model: >-
    Il modello «{model}» ha ottenuto un’AUC di {apparent} nei pazienti su cui è stato stimato e di {validated} nella
    cross-validazione, che indica meglio cosa attendersi in nuovi pazienti.
  model_unvalidated: >-
    Il modello «{model}» ha ottenuto un’AUC di {apparent} nei pazienti su cui è stato stimato, troppo pochi per una
    cross-validazione.
  horizon: Questi risultati si riferiscono agli eventi {scope}.
  validation: >-
    Nei pazienti del campione di validazione (n~=~{n}), senza ristimare nulla, l’AUC di {score} è risultata pari a
    {auc}.
  overall: Per {marker} l’area sotto la curva ROC (AUC) globale è risultata pari a {auc}.
  overall_meaning: >-
    L’AUC globale è la quota di coppie di pazienti di due classi diverse poste nell’ordine corretto, in media sulle
    coppie di classi.
  screen: >-
    Marcatori esaminati: {total}. Con un tasso di false scoperte pari a {rate}, quelli con AUC superiore a 0,5 sono {above}
    e quelli con AUC inferiore {below}.
  selection: >-
    Per i marcatori in testa alla graduatoria ({top}) l’AUC media, presa per ciascuno nella propria direzione, è {seen}.
    La cross-validazione attribuisce {optimism} alla selezione: in nuovi pazienti ci si attende circa {expected}.

caution:
  auc_below_half: >-
    L’AUC è inferiore a 0,5 per {names}. Se non è effetto del caso, le cause probabili sono due: è l’estremo opposto
    della scala a indicare la malattia («direction» nello studio), oppure l’esito è codificato al contrario
    («positive»). Nulla è stato invertito.
  constant_marker: >-
    Tutti i pazienti hanno lo stesso valore di {names}: non è quindi possibile distinguerli. Non sono riportati né
    intervallo né valore p.
  too_few: >-
    Per {names} uno dei due gruppi conta troppo pochi pazienti: non è possibile calcolare né intervallo né valore p.
  perfect_separation: >-
    Per {names} i due gruppi non si sovrappongono affatto. Ciò si conferma di rado in nuovi pazienti: conviene basarsi
    sull’intervallo e verificare che la diagnosi sia stata posta senza conoscere questo risultato.
  interval_disagrees: >-
    L’intervallo dell’AUC include o meno 0,5 a seconda del metodo. Quello predefinito, più affidabile nei piccoli
    campioni, porta alla conclusione opposta per {names}.
  separation: >-
    In {names} i marcatori classificano senza errori tutti i pazienti o una parte di essi, per cui la regressione
    logistica ordinaria non ha soluzione. È stato usato il metodo di Firth; l’entità degli odds ratio è molto incerta.
  small_sample_cases:
    one: Un solo paziente era affetto, per cui le stime sono imprecise. Ognuna va letta con il suo intervallo.
    other: Solo {n} pazienti erano affetti, per cui le stime sono imprecise. Ognuna va letta con il suo intervallo.
  small_sample_controls:
    one: Vi era un solo paziente non affetto, per cui le stime sono imprecise. Ognuna va letta con il suo intervallo.
    other: I non affetti erano solo {n}, per cui le stime sono imprecise. Ognuna va letta con il suo intervallo.
  data_driven_cutoff: >-
    Un cut-off scelto su questi dati tende a funzionare meno bene in nuovi pazienti. Prima dell’uso clinico va
    confermato in un altro campione.
  many_missing: >-
    Per {names} il risultato manca in oltre un decimo dei pazienti. Se questi differiscono dagli altri, le stime sono
    distorte.
  one_group: >-
    I conteggi di {names} comprendono solo pazienti affetti o solo pazienti non affetti. Le misure che richiedono
    entrambi i gruppi non sono calcolabili.
  sparse_model: >-
    Per {names} il gruppo meno numeroso conta meno di dieci pazienti per predittore: i coefficienti varierebbero
    molto da un campione all’altro.
  one_result: >-
    Per {names} il test dà lo stesso risultato in tutti i pazienti: uno dei poteri predittivi e alcuni rapporti non
    sono definiti.
  tied_cutoffs: >-
    Per {names} più cut-off sono ugualmente validi. È stato usato il più sensibile.
  identical_ranks: >-
    In {names} i due marcatori ordinano allo stesso modo i pazienti affetti rispetto ai non affetti. Le AUC coincidono
    e non vi è differenza da verificare.
  no_variance: >-
    In {names} la differenza è la stessa per tutti i pazienti: errore standard e test non sono calcolabili.
  detection_limit: >-
    Alcuni risultati di {names} cadono fuori dai limiti del dosaggio. Sono stati mantenuti, con un rango appena oltre
    il limite.
  case_control: >-
    Casi e controlli sono stati campionati separatamente, per cui la prevalenza del campione non ha significato. Le
    misure che ne dipendono sono omesse o riportate a una prevalenza indicata. Questo disegno tende inoltre a
    sovrastimare l’accuratezza.
  agreement: >-
    Il confronto è con un altro test, non con uno standard di riferimento. I valori esprimono concordanza, non
    accuratezza: quando i due test discordano, può sbagliare l’uno o l’altro.
  indeterminate: >-
    Alcuni risultati di {names} erano indeterminati. Le misure principali li escludono, il che favorisce il test; sono
    riportati anche lo scenario migliore e quello peggiore.
  open_limit: >-
    Per {names} i pazienti sono troppo pochi per determinare entrambi i limiti dell’intervallo di un cut-off. Dove
    compare «illimitato», il limite può trovarsi ovunque oltre i dati osservati.
  no_grey_zone: "Per {names} i cut-off di esclusione e di conferma si sovrappongono: tra i due non vi è zona grigia."
  no_binormal: >-
    Per {names} non è stato possibile stimare una curva binormale: la sovrapposizione tra i due gruppi è troppo scarsa o
    troppo semplice.
  no_omnibus: >-
    Non è stato possibile un test globale sui marcatori: i pazienti che li hanno tutti sono troppo pochi per un test
    affidabile, oppure i marcatori ordinano i pazienti allo stesso modo.
  extreme_risks: >-
    Alcuni rischi di {names} sono esattamente 0 o 1. Rientrano nel Brier score ma, non avendo un logit, sono esclusi
    dalla stima di intercetta e pendenza.
  no_slope: >-
    Per {names} la pendenza di calibrazione non è definita: i rischi sono tutti uguali o separano completamente i due
    gruppi.
  small_validation: >-
    Un gruppo del campione di validazione conta meno di 30 pazienti, per cui le sue stime sono imprecise.
  competing_events: >-
    Più di uno stato è trattato come censura. Se uno di essi è un evento competitivo, come il decesso per altra causa, i
    rischi risultano sovrastimati; il potere predittivo è quindi omesso.
  subgroup_missing: >-
    Per alcuni pazienti manca il valore di {names}. Essi rientrano nell’intera coorte, ma in nessun sottogruppo.
  clusters_span_levels: >-
    Alcuni pazienti hanno unità in più livelli di {names}, per cui i livelli non sono indipendenti e non sono
    confrontati tra loro con un test.
  selected_markers: >-
    I marcatori descritti in dettaglio sono stati scelti come i migliori tra molti, il che rende ottimistici AUC,
    intervalli e cut-off. Vanno confermati in nuovi pazienti.
  untested_markers: Alcuni marcatori sono costanti o hanno troppo pochi risultati in un gruppo. Sono elencati per ultimi, senza valore p.
  selecting_model: >-
    I marcatori di {names} sono stati selezionati su questi dati. Solo i valori cross-validati ne tengono conto; quelli
    apparenti possono essere molto sovrastimati.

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
  counts: I risultati di {tests} sono stati forniti come conteggi di una tabella 2~×~2.
  outcome: >-
    Sono stati considerati casi, cioè affetti dalla condizione in esame, i pazienti con valore {positive} nella colonna
    «{column}» e controlli quelli con valore {negative}.
  other_outcomes: I pazienti con valore diverso o mancante sono stati esclusi.
  reference: "Standard di riferimento: {reference}."
  nothing_missing: Tra i pazienti analizzati non vi erano risultati mancanti.
  complete_cases: Sono stati analizzati solo i pazienti con un risultato per ogni marcatore.
  available_cases: >-
    Ogni marcatore è stato analizzato in tutti i pazienti per cui era disponibile, e ogni confronto o modello in quelli
    con tutti i marcatori richiesti. Nessun valore è stato imputato.
  detection_limit: Ai risultati fuori dai limiti del dosaggio è stato assegnato un rango appena sotto o sopra il limite.
  direction_higher: Sono stati considerati indicativi di malattia i valori più alti.
  direction_lower: Sono stati considerati indicativi di malattia i valori più bassi.
  direction_mixed: >-
    Sono stati considerati indicativi di malattia i valori più bassi di {markers} e quelli più alti degli altri
    marcatori.
  auc: >-
    L’area sotto la curva ROC (receiver operating characteristic) empirica, o AUC, è stata calcolata sui ranghi,
    contando per metà i valori a pari merito {@hanley1982}.
  auc_interval:
    logit_score: >-
      Il suo intervallo è dato dai limiti più esterni tra quelli dell’intervallo logit {@perme2019}, con errore
      standard di DeLong {@delong1988}, e dell’intervallo score di Newcombe {@newcombe2006}; il valore p rispetto a 0,5
      è il maggiore tra quelli dei due metodi.
    logit: >-
      Il suo intervallo e il test rispetto a 0,5 sono stati calcolati in scala logit {@perme2019}, con l’errore
      standard di DeLong {@delong1988}.
    score: Il suo intervallo e il test rispetto a 0,5 seguono il metodo score di Newcombe {@newcombe2006}.
    wald: >-
      Il suo intervallo e il test rispetto a 0,5 si basano sull’approssimazione normale, con l’errore standard di
      DeLong {@delong1988}.
    hanley_mcneil: >-
      Il suo intervallo e il test rispetto a 0,5 si basano sull’approssimazione normale, con l’errore standard non
      parametrico di Hanley e McNeil {@hanley1982}.
    bootstrap: Il suo intervallo e il test rispetto a 0,5 derivano dai percentili di un bootstrap stratificato.
  zero_se: Dove l’errore standard era nullo è stato usato l’intervallo score di Newcombe {@newcombe2006}.
  band: >-
    Le bande attorno alle curve sono intervalli punto per punto, ottenuti da {n} ricampionamenti bootstrap stratificati
    per esito, e non sono mai più strette degli intervalli di Wilson.
  grade:
    swets: >-
      I giudizi seguono la classificazione di Swets {@swets1988}, come riportata da D’Arrigo e colleghi {@darrigo2011}.
    wikiskripta: I giudizi seguono la classificazione di WikiSkripta {@wikiskripta}.
  prespecified: I cut-off detti prestabiliti sono stati forniti con lo studio e non derivano da questa analisi.
  rule:
    youden: I cut-off ricavati dai dati massimizzano l’indice di Youden, sensibilità + specificità − 1 {@youden1950}.
    closest_to_corner: >-
      Il cut-off «più vicino all’angolo» è quello a minima distanza da sensibilità e specificità perfette
      {@perkins2006}.
    equal_sensitivity_specificity: Il cut-off per sensibilità e specificità uguali ne minimizza la differenza.
    max_accuracy: Il cut-off di massima accuratezza classifica correttamente il maggior numero di pazienti.
    least_cost: Il cut-off di minimo costo minimizza il costo atteso degli errori.
    min_sensitivity: >-
      Il cut-off per una sensibilità prefissata è il più specifico tra quelli che la raggiungono, senza interpolazione.
    min_specificity: >-
      Il cut-off per una specificità prefissata è il più sensibile tra quelli che la raggiungono, senza interpolazione.
  midpoints: >-
    I cut-off ricavati dai dati sono posti a metà tra due valori adiacenti; tra quelli equivalenti è stato scelto il più
    sensibile.
  optimism: >-
    Il cut-off di ogni marcatore è stato ricalcolato in {n} ricampionamenti, da cui derivano il suo intervallo e la
    correzione di Harrell per l’ottimismo delle sue misure {@harrell1996}.
  proportions: >-
    Per le proporzioni sono stati usati gli intervalli score di Wilson {@wilson1927}, con un limite di Poisson in
    presenza di un solo evento; essi sono stati combinati tra loro per l’indice di Youden {@newcombe1998}.
  ratios:
    log: >-
      Gli intervalli dei rapporti di verosimiglianza e degli odds ratio sono stati calcolati con il metodo logaritmico
      {@simel1991}.
    score: In presenza di una cella vuota, per i rapporti sono stati usati intervalli score {@koopman1984@cornfield1956}.
  bayes: Il potere predittivo ad altre prevalenze è stato ricavato con il teorema di Bayes.
  bayes_intervals: >-
    Il potere predittivo ad altre prevalenze è stato ricavato applicando il teorema di Bayes ai rapporti di
    verosimiglianza e ai loro limiti {@mercaldo2007}.
  delong: >-
    Le AUC sono state confrontate con il test di DeLong per dati appaiati {@delong1988}, nei pazienti con entrambi i
    marcatori.
  holm: I valori p sono stati corretti per confronti multipli con il metodo di Holm {@holm1979}.
  fit:
    ml: La regressione logistica ({models}) è stata stimata con il metodo della massima verosimiglianza.
    firth: >-
      La regressione logistica ({models}) è stata stimata con la verosimiglianza penalizzata di Firth {@firth1993};
      l’intercetta è stata poi ristimata in modo che il rischio medio fosse pari alla prevalenza {@puhr2017}.
    cox: La regressione di Cox ({models}) è stata stimata con il metodo di Efron per i tempi coincidenti {@cox1972}.
  automatic_log: >-
    Un marcatore è stato inserito come logaritmo naturale quando la sua asimmetria superava 1 e il logaritmo la
    riduceva; l’esito non ha influito su questa scelta.
  limits_in_models: >-
    Nei modelli, i risultati sotto un limite sono stati sostituiti con la metà del limite e quelli sopra un limite con
    il limite stesso.
  added_value: >-
    Il valore aggiunto è stato valutato con il test del rapporto di verosimiglianza, poiché il test di DeLong non è
    valido tra un modello stimato e i marcatori che lo compongono {@demler2012}.
  cross_validation:
    one: L’AUC è stata stimata anche con una cross-validazione stratificata a {folds} fold, calcolandone la media sui fold.
    other: >-
      L’AUC è stata stimata anche con una cross-validazione stratificata a {folds} fold ripetuta {n} volte, calcolandone la
      media sui fold.
  confidence: Le stime sono riportate con intervalli di confidenza ({ci}) e i test sono a due code.
  software: L’analisi è stata eseguita con rocreport~{version}.
  software_seeded: L’analisi è stata eseguita con rocreport~{version} (seme dei numeri casuali {seed}).
  case_control: >-
    Casi e controlli sono stati campionati separatamente, per cui nessuna misura usa la prevalenza del campione.
  agreement: >-
    Il test di confronto non era uno standard di riferimento, per cui i risultati sono espressi come concordanza
    percentuale {@fda2007}.
  indeterminate: >-
    I risultati indeterminati sono stati esclusi dall’analisi principale e poi contati tutti come corretti (scenario
    migliore) e come errati (scenario peggiore).
  partial_auc: Le aree parziali sono riportate sia grezze sia standardizzate secondo McClish {@mcclish1989}.
  binormal: Le curve binormali sono state stimate sui ranghi con il metodo della massima verosimiglianza {@metz1998}.
  precision_recall: La precisione media è stata calcolata come somma a gradini, senza interpolazione {@boyd2013}.
  costs: >-
    Il costo è stato posto pari a {missed} per un falso negativo e a {alarm} per un falso positivo, alla prevalenza del
    campione.
  costs_at: >-
    Il costo è stato posto pari a {missed} per un falso negativo e a {alarm} per un falso positivo, con prevalenza pari
    a {prevalence}.
  observed: I cut-off ricavati dai dati sono valori osservati; tra quelli equivalenti è stato scelto il più sensibile.
  binned: >-
    Per le curve con molte migliaia di valori distinti, i ricampionamenti sono stati estratti come conteggi in classi
    strette di ranghi.
  held_fixed: >-
    I cut-off di {models} sono stati ricalcolati in {n} ricampionamenti e corretti per l’ottimismo {@harrell1996} a
    coefficienti fissi, poiché in un campione così ampio il loro ottimismo è trascurabile.
  model_optimism: >-
    I cut-off di ogni modello sono stati corretti per l’ottimismo ristimandolo in ciascuno di {n} ricampionamenti
    {@harrell1996}.
  order_statistics: >-
    Il cut-off per un valore prefissato è un quantile, i cui limiti sono statistiche d’ordine individuate con la
    distribuzione binomiale.
  grey_zone: La zona grigia comprende i risultati tra il cut-off di esclusione e quello di conferma {@coste2003}.
  intervals: >-
    Il rapporto di verosimiglianza di una fascia di valori è la quota dei casi che vi ricade divisa per quella dei
    controlli.
  exact: Per le proporzioni sono stati usati gli intervalli esatti di Clopper e Pearson {@clopper1934}.
  omnibus: >-
    I marcatori sono stati confrontati globalmente con il test χ² di DeLong {@delong1988}, nei pazienti che li avevano
    tutti.
  venkatraman: >-
    Le curve sono state confrontate per intero con il test di Venkatraman e Begg {@venkatraman1996}, con {n}
    permutazioni.
  non_inferiority: >-
    La non inferiorità è stata considerata dimostrata se il limite inferiore della differenza di AUC superava −{margin}.
  mcnemar: >-
    Sensibilità e specificità sono state confrontate con il test esatto di McNemar {@mcnemar1947}, con gli intervalli di
    Newcombe per differenze appaiate {@newcombe1998paired}.
  automatic_logit: I rischi predetti sono stati inseriti come logit.
  covariates: >-
    Ogni modello con covariate è stato confrontato con quello con le sole covariate, sugli stessi pazienti e fold.
  bootstrap_validation: >-
    I modelli sono stati validati anche con il bootstrap di Harrell, con {n} ricampionamenti {@harrell1996}.
  calibration: >-
    La calibrazione è stata valutata con la regressione logistica dell’esito sul logit del rischio {@vancalster2016},
    con una curva lisciata e con il Brier score {@brier1950}.
  net_benefit: >-
    Il beneficio netto pondera i falsi positivi rispetto ai veri positivi con gli odds della soglia di rischio
    {@vickers2006}.
  held_out_risks: >-
    Per i modelli, il rischio di ogni paziente è la media di quelli predetti nei fold in cui era escluso dalla stima.
  nomogram: Le probabilità post-test sono rappresentate sul nomogramma di Fagan {@fagan1975}.
  per_thousand: I conteggi per 1000 pazienti derivano da sensibilità, specificità e prevalenza.
  classes: La colonna «{column}» definiva le classi {classes}, in quest’ordine.
  clusters: >-
    Ogni paziente poteva contribuire con più unità. I conteggi si riferiscono alle unità; gli intervalli tengono conto
    della loro correlazione oppure non sono riportati, e nei ricampionamenti e nella cross-validazione le unità di ogni
    paziente sono state mantenute insieme.
  counted: Ogni riga dei dati rappresentava un numero indicato di pazienti.
  class_pairs: >-
    Ogni classe è stata confrontata con l’insieme delle altre (la prima con direzione invertita) e con ciascuna delle
    precedenti. L’AUC globale è la media sulle coppie di classi {@hand2001}.
  vus: >-
    Il volume sotto la superficie ROC {@nakas2004} è stato calcolato sui ranghi ed è stata scelta la coppia di cut-off
    che massimizza la somma delle tre quote di classificazioni corrette {@nakas2010}.
  subgroups: >-
    L’analisi è stata ripetuta in ogni sottogruppo, ai cut-off dell’intera coorte, e le AUC dei sottogruppi sono state
    confrontate con un test χ². La curva ROC aggiustata per covariate si basa sul rango di ogni caso tra i controlli del
    suo sottogruppo {@janes2009}.
  validation: >-
    I cut-off e i coefficienti dei modelli sono stati fissati sui dati di sviluppo e applicati senza modifiche al
    campione di validazione.
  screen: >-
    Tutti i marcatori sono stati ordinati per il valore p dell’AUC, in entrambe le direzioni e senza invertirne alcuno; i
    tassi di false scoperte sono stati calcolati con il metodo di Benjamini e Hochberg {@benjamini1995}. L’ottimismo dei
    primi marcatori è stato stimato selezionandoli di nuovo in ogni fold di una cross-validazione ripetuta.
  selecting: >-
    Un modello con selezione ha mantenuto, tra i marcatori senza valori mancanti, quelli con l’AUC più lontana da 0,5,
    selezionandoli di nuovo all’interno di ogni fold.
  uncorrected: I cut-off di {names} non sono stati corretti per l’ottimismo.

participants:
  all: >-
    Sono stati analizzati tutti i pazienti presenti nei dati ({n}): {cases} con la malattia e {controls} senza (Figura
    {figure}).
  some: >-
    Su {rows} righe di dati ne sono state analizzate {n}: {cases} di pazienti affetti e {controls} di non affetti
    (Figura {figure}).
  pointer:
    one: La Tabella {table} e la Figura {figure} mostrano i risultati nei due gruppi.
    other: La Tabella {table} e le Figure {figure} mostrano i risultati nei due gruppi.
  caption: Marcatori in base all’esito
  range: range {span}
  note: La colonna Mancanti indica il numero di pazienti senza risultato.
  levels_note: I risultati ordinali sono espressi come numero (percentuale).
  baseline: La Tabella {table} descrive i pazienti.
  baseline_caption: Caratteristiche basali in base all’esito
  classes: >-
    La Figura {figure} mostra la ripartizione tra le classi dei pazienti analizzati (n~=~{n}).
  table_pointer: La Tabella {table} mostra i risultati in ciascun gruppo.

flow:
  rows: "Righe nei dati: {n}"
  all_analysed: "Pazienti, tutti analizzati: {n}"
  excluded: "Esclusi: {n}"
  missing_outcome: "Riferimento mancante: {n}"
  other_outcome: "Altro esito: {n}"
  hidden: "Nascoste nel foglio: {n}"
  incomplete: "Marcatore mancante: {n}"
  analysed: "Analizzati: {n}"
  no_result: "Senza risultato: {n}"
  with_result: "Con risultato del test: {n}"
  positive: "Test positivo: {n}"
  negative: "Test negativo: {n}"
  cases: "Malattia presente: {n}"
  controls: "Malattia assente: {n}"
  tp: veri positivi
  fp: falsi positivi
  fn: falsi negativi
  tn: veri negativi
  indeterminate: "Di cui indeterminati: {n}"
  counted: "Pazienti nei dati: {n}"
  missing_time: "Follow-up mancante: {n}"
  validation: "Riservati alla validazione: {n}"

discrimination:
  lead:
    one: La Tabella {table} riporta l’area sotto ciascuna curva e la Figura {figure} mostra le curve.
    other: La Tabella {table} riporta l’area sotto ciascuna curva e le Figure {figure} mostrano le curve.
  meaning: Un’AUC di 1 separerebbe perfettamente i due gruppi; 0,5 equivale al lancio di una moneta.
  one_above: L’intervallo del marcatore è interamente al di sopra di 0,5.
  all_above: L’intervallo è interamente al di sopra di 0,5 per tutti i marcatori.
  some_above:
    one: L’intervallo è interamente al di sopra di 0,5 per {n} marcatore su {total}.
    other: L’intervallo è interamente al di sopra di 0,5 per {n} marcatori su {total}.
  caption: Area sotto la curva ROC
  note: >-
    I casi sono i pazienti affetti, i controlli i non affetti. L’AUC è riportata con {method}; p si riferisce al
    confronto con 0,5. L’intervallo di Wald con errore standard di DeLong è quello fornito dalla maggior parte degli
    altri software. ES, errore standard.
  scale:
    swets: >-
      Classificazione di Swets: 0,5, test non informativo; fino a 0,7, poco accurato; fino a 0,9, moderatamente
      accurato; sotto 1, altamente accurato; 1, perfetto.
    wikiskripta: >-
      Classificazione di WikiSkripta: da 0,50 a 0,75, test discreto; fino a 0,92, buono; fino a 0,97, molto buono; fino
      a 1, eccellente.

cutoffs:
  lead:
    one: >-
      La Tabella {counts} confronta i risultati del test con lo standard di riferimento e la Tabella {measures} riporta
      le misure che ne derivano.
    other: >-
      La Tabella {counts} confronta i risultati del test con lo standard di riferimento e le Tabelle {measures}
      riportano le misure che ne derivano.
  positive: Positivo
  negative: Negativo
  total: Totale
  open: illimitato
  counts_caption: Risultati del test rispetto allo standard di riferimento
  counts_note: I valori indicano il numero di pazienti.
  measures_caption: Misure di accuratezza diagnostica
  rates_caption: Sensibilità, specificità e tassi di errore
  predictive_caption: Potere predittivo e accuratezza
  ratios_caption: Rapporti di verosimiglianza, odds ratio e indice di Youden
  predictive_note: Potere predittivo e accuratezza valgono solo alla prevalenza di questo campione.
  optimism: >-
    La Tabella {table} mostra di quanto ogni cut-off ricavato dai dati potrebbe spostarsi in un altro campione e quanta
    parte delle sue prestazioni apparenti può dipendere dall’averlo scelto su questi pazienti.
  corrected_caption: Cut-off ricavati dai dati, con correzione per l’ottimismo
  corrected_note: La correzione elimina gran parte dell’ottimismo, ma non tutto.
  tradeoff:
    one: Spostando il valore soglia si guadagna in sensibilità a scapito della specificità, o viceversa (Figura {figure}).
    other: Spostando il valore soglia si guadagna in sensibilità a scapito della specificità, o viceversa (Figure {figure}).
  refit_note: Ogni modello è stato ristimato in ciascun ricampionamento.

comparisons:
  pair: "{first} vs {second}"
  lead: La Tabella {table} confronta i marcatori a coppie.
  caption: Differenze tra le AUC
  note: >-
    Ogni confronto include i pazienti con entrambi i risultati. La differenza è la prima AUC meno la seconda; p deriva
    dal test di DeLong per dati appaiati.
  forest:
    one: La Figura {figure} mette a confronto le AUC.
    other: Le Figure {figure} mettono a confronto le AUC.
  none: Non sono stati eseguiti test sulle differenze tra marcatori.
  omnibus: >-
    Nei pazienti con tutti i marcatori (n~=~{n}), il test di uguaglianza di tutte le AUC ha dato χ²~=~{statistic} (gradi
    di libertà: {df}; {p}).
  shown: Dimostrata
  not_shown: Non dimostrata

combination:
  lead: >-
    Il modello «{model}» (Tabella {table}; casi: {cases}, controlli: {controls}) stima il rischio che un paziente sia
    affetto come 1~/~(1~+~exp(−L)), dove
  equation: L~= {terms}
  caption: Coefficienti e odds ratio del modello «{model}»
  intercept: Intercetta
  doubling: raddoppio
  level: livello
  units: "{step}~unità"
  note:
    ml: >-
      Massima verosimiglianza, con intervalli di Wald. Il valore aggiunto è il test del rapporto di verosimiglianza per
      il marcatore, al netto degli altri.
    firth: >-
      Verosimiglianza penalizzata di Firth, con intervalli basati sulla verosimiglianza profilo. Il valore aggiunto è il
      test del rapporto di verosimiglianza penalizzata per il marcatore, al netto degli altri.
    units: "Unità di misura: {units}."
    levels: "Codifica di {marker}: {codes}."
    zero: Per {marker}, lo zero è sostituito da {value}.
    indicator: Un termine tra parentesi quadre vale 1 se la condizione è vera, altrimenti 0.
    certain: Per {marker}, un rischio pari a 1 è sostituito da {value}.
    cox: >-
      Regressione di Cox, con intervalli di Wald. Il valore aggiunto è il test del rapporto di verosimiglianza per il
      predittore, al netto degli altri.
    selected: Non sono riportati intervalli né test, perché non terrebbero conto della selezione dei marcatori.
  performance: Prestazioni
  validation: >-
    L’AUC apparente di un modello è ottimistica, perché è calcolata sui pazienti usati per stimarlo; la
    cross-validazione lo valuta su pazienti diversi (Tabella {table}).
  gain: La Tabella {table} mostra il guadagno ottenuto con la combinazione.
  curves:
    one: La Figura {figures} affianca la curva del modello a quelle dei suoi marcatori.
    other: Le Figure {figures} affiancano la curva di ogni modello a quelle dei suoi marcatori.
  performance_caption: AUC apparente e cross-validata
  cv_note: L’AUC cross-validata non ha un intervallo esatto e non viene usata per alcun test.
  gain_caption: Guadagno ottenuto combinando i marcatori
  gain_note: >-
    Ogni differenza è la prima AUC meno la seconda, nei pazienti con entrambi i risultati; la cross-validazione ha usato
    gli stessi fold per entrambe. Il valore aggiunto è il test del rapporto di verosimiglianza sul contributo del
    modello più ampio; non è un test sulle AUC.
  delong_note: "Al solo scopo di confronto con altri software, i valori p del test di DeLong sono, riga per riga: {values}."
  untested_note: Non esiste un test valido quando nessuno dei due contiene l’altro.
  lead_case_control: >-
    Il modello «{model}» è stato stimato su un campione caso-controllo (Tabella {table}; casi: {cases}, controlli:
    {controls}). L’intercetta riflette il campionamento, per cui 1~/~(1~+~exp(−L)) è un punteggio e non il rischio reale
    di un paziente. Qui
  covariates_only: "{model}: solo covariate"
  against: vs {level}

clinical_use:
  lead:
    one: Il potere predittivo dipende da quanto è frequente la malattia tra chi esegue il test (Figura {figure}).
    other: Il potere predittivo dipende da quanto è frequente la malattia tra chi esegue il test (Figure {figure}).
  meaning: Più la malattia è rara, meno è indicativo un risultato positivo e più è affidabile uno negativo.
  stated: La Tabella {table} riporta il potere predittivo alle prevalenze indicate nello studio.
  caption: Potere predittivo alle prevalenze indicate
  note: Calcolo con il teorema di Bayes, assumendo che sensibilità e specificità restino quelle di questo campione.
  treat_all: Trattare tutti
  treat_none: Non trattare
  own_prevalence: "{value} (questo campione)"
  threshold: Soglia di rischio {value}

coordinates:
  lead:
    one: La Tabella {tables} elenca i punti della curva. Ogni riga è un possibile valore soglia.
    other: Le Tabelle {tables} elencano i punti delle curve. Ogni riga è un possibile valore soglia.
  caption: "{score}: coordinate della curva ROC"
  model_caption: "{score}: coordinate della curva ROC apparente"
  chosen: "*~Cut-off ottimale secondo il criterio dello studio."
  prespecified: ‡~Classifica i pazienti come un cut-off prestabilito.
  thinned: Sono riportati {n} valori soglia su {total}; l’elenco completo è in {file}.

slider:
  title: Sposta il valore soglia
  score: Marcatore
  threshold: Positivo se
  reset: Torna al cut-off
  thinned: Il cursore si ferma solo su una parte dei valori soglia.

primer:
  table_head: Quattro tipi di risultato
  table: >-
    Un test può dare due tipi di risposta giusta e due di risposta sbagliata. Tra i pazienti affetti ({cases}), {test}
    ha riconosciuto la malattia in {tp} (veri positivi) e l’ha mancata in {fn} (falsi negativi). Tra i non affetti ({controls}), ha escluso
    la malattia in {tn} (veri negativi) e dato un falso allarme in {fp} (falsi positivi). Questi quattro conteggi
    formano una tabella 2~×~2.
  rates: >-
    La sensibilità è la quota di pazienti affetti che il test individua, qui {sensitivity}. La specificità è la quota
    di non affetti in cui esclude la malattia, qui {specificity}.
  predictive: >-
    Il paziente si pone la domanda inversa: quanto ci si può fidare di questo risultato? Qui la quota di risultati
    corretti era pari a {ppv} tra i positivi e a {npv} tra i negativi. Sono il potere predittivo positivo e negativo,
    che cambiano con la frequenza della malattia.
  threshold_head: Spostare il valore soglia
  threshold: >-
    Una misurazione diventa un test positivo o negativo solo quando si fissa un valore soglia. Con la soglia permissiva
    {lenient}, {marker} ha sensibilità {lenient_sensitivity} e specificità {lenient_specificity}. Con la soglia
    restrittiva {strict}, i valori diventano {strict_sensitivity} e {strict_specificity}. Ridurre le diagnosi mancate
    costa più falsi allarmi, e il compromesso migliore dipende da quale errore è più dannoso.
  curve_head: La curva ROC
  curve: >-
    La curva ROC rappresenta insieme tutti i valori soglia, con la quota di pazienti individuati in funzione della
    quota di falsi allarmi (Figura {figure}). Un test perfetto raggiunge l’angolo in alto a sinistra e l’area sotto la
    sua curva (AUC) vale 1. Un test inutile segue la diagonale, con un’area di 0,5. Per {marker} l’area è {auc}.
  interval_head: Gli intervalli
  interval: >-
    Con altri pazienti i numeri sarebbero un po’ diversi. L’intervallo di confidenza tra parentesi ({ci}) indica i
    valori compatibili con questi dati; è tanto più ampio quanto meno numerosi sono i pazienti.
  perfect: Test perfetto
  useless: Test inutile
  at_horizon: Gli esempi che seguono valutano i marcatori {scope}. Per «affetto» si intende chi ha avuto l’evento entro quel momento.
  one_class: Negli esempi che seguono, per «affetto» si intende chi appartiene alla classe «{name}».

stard:
  lead: >-
    La Tabella {table} segue, in forma abbreviata, la checklist STARD 2015 per gli studi di accuratezza diagnostica
    {@bossuyt2015}. Alle voci indicate come aperte possono rispondere solo gli autori.
  caption: Checklist STARD 2015
  status:
    reported: Riportata
    partly: In parte
    answered: Compilata
    open: Aperta
  rest:
    12a: Gli autori dovrebbero motivare ciascun cut-off.
    "17": Gli autori dovrebbero indicare quali analisi erano pianificate.
    "19": Gli autori dovrebbero aggiungere i pazienti mai inseriti nel file di dati.
  group:
    "1": Titolo e riassunto
    "3": Introduzione
    "5": Metodi
    "19": Risultati
    "26": Discussione e altre informazioni
  item:
    "1": Il titolo o il riassunto indica che è uno studio di accuratezza
    "2": Riassunto strutturato
    "3": Contesto e ruolo clinico previsto per il test
    "4": Obiettivi e ipotesi
    "5": Disegno prospettico o retrospettivo
    "6": Criteri di eleggibilità
    "7": Modalità di individuazione dei pazienti eleggibili
    "8": Ambito, sede e date
    "9": Serie consecutiva, casuale o di convenienza
    10a: Il test, descritto in modo da poterlo replicare
    10b: Lo standard di riferimento, descritto in modo da poterlo replicare
    "11": Motivi della scelta dello standard di riferimento
    12a: Cut-off del test, loro motivazione e se erano prestabiliti
    12b: Lo stesso per lo standard di riferimento
    13a: Dati clinici e risultati di riferimento noti a chi leggeva il test
    13b: Dati clinici e risultati del test noti a chi leggeva lo standard di riferimento
    "14": Metodi di stima e confronto dell’accuratezza
    "15": Gestione dei risultati indeterminati
    "16": Gestione dei risultati mancanti
    "17": Analisi della variabilità dell’accuratezza, pianificate o esplorative
    "18": Numerosità campionaria prevista e sua giustificazione
    "19": Diagramma di flusso dei partecipanti
    "20": Caratteristiche basali
    21a: Gravità della malattia nei pazienti affetti
    21b: Altre diagnosi nei non affetti
    "22": Tempo e trattamenti intercorsi tra test e standard di riferimento
    "23": Risultati del test rispetto allo standard di riferimento
    "24": Stime di accuratezza e loro precisione
    "25": Eventi avversi dell’uno o dell’altro test
    "26": Limiti, distorsioni e generalizzabilità
    "27": Implicazioni per la pratica
    "28": Registro e numero di registrazione
    "29": Dove reperire il protocollo
    "30": Finanziamenti e ruolo dei finanziatori

claims:
  totals: "Valori pubblicati confrontati con i dati: {n}. Concordanti: {agrees}; con errore di arrotondamento: {rounding}; discordanti: {differs}."
  pointer: La Tabella {table} li elenca.
  caption: Valori pubblicati e valori ottenuti dai dati
  note: >-
    La precisione è quella delle cifre pubblicate. «Arrotondamento» indica che il valore pubblicato si ottiene troncando
    le cifre successive o arrotondando due volte.
  verdict: {agrees: Concorda, rounding: Arrotondamento, differs: Discorda}
  hint:
    method: Il metodo «{name}» dà il valore pubblicato.
    direction: La direzione opposta dà il valore pubblicato.
    address: Il valore pubblicato corrisponde a {name}.
    percentage: Concorda se è una percentuale.

calibration:
  intercept_note: L’intercetta è 0 se i rischi sono in media corretti e maggiore di 0 se sono troppo bassi.
  held_out_note: I modelli sono valutati sui rischi ottenuti in cross-validazione.

tables:
  partial_auc:
    lead: La Tabella {table} considera solo la parte di ogni curva che conta nella pratica.
    caption: Area parziale sotto la curva ROC
    note: Dopo standardizzazione, 1 indica un test perfetto e 0,5 il puro caso.
  grey_zone:
    lead: Due cut-off delimitano una zona grigia, in cui il test non è dirimente (Tabella {table}).
    caption: Zona grigia tra esclusione e conferma della malattia
    note: ""
  intervals:
    lead: Un risultato dice più di un semplice positivo o negativo (Tabella {table}).
    caption: Rapporti di verosimiglianza per fasce di valori
    note: Un rapporto maggiore di 1 rende la malattia più probabile, uno minore di 1 meno probabile.
  indeterminate:
    lead: La Tabella {table} mostra quanto i risultati indeterminati potrebbero cambiare il quadro.
    caption: Scenario migliore e peggiore per i risultati indeterminati
    note: >-
      Lo scenario migliore li conta tutti come corretti, il peggiore come errati. Tra parentesi gli intervalli di
      confidenza ({ci}).
  non_inferiority:
    lead: >-
      La Tabella {table} verifica se l’AUC del primo marcatore è inferiore a quella del secondo di non più di {margin}.
    caption: Non inferiorità delle AUC
    note: >-
      È dimostrata se l’intervallo è interamente al di sopra di −{margin}. I valori p non sono corretti per confronti
      multipli.
  venkatraman:
    lead: Curve che si incrociano possono differire anche a parità di area (Tabella {table}).
    caption: Differenze tra le curve nel loro insieme
    note: >-
      Test di permutazione di Venkatraman e Begg per dati appaiati. I valori p non sono corretti per confronti multipli.
  partial_differences:
    lead: La Tabella {table} confronta le aree parziali.
    caption: Differenze tra le AUC parziali
    note: Aree grezze, la prima meno la seconda. I valori p non sono corretti per confronti multipli.
  mcnemar:
    lead: La Tabella {table} confronta i test ai rispettivi cut-off, nei pazienti con entrambi i risultati.
    caption: Differenze tra due test
    note: >-
      Punti percentuali, il primo test meno il secondo, ciascuno al suo primo cut-off; p deriva dal test esatto di
      McNemar. Né le differenze né p tengono conto dell’eventuale scelta del cut-off su questi dati.
  calibration:
    lead: >-
      La calibrazione verifica se, per esempio, un rischio del 20% si realizza in 20 pazienti su 100 (Tabella {table}).
    caption: Calibrazione dei rischi predetti
    note: >-
      La pendenza ideale è 1; un valore inferiore indica rischi troppo estremi. Il Brier score è tanto migliore quanto
      più è basso. I limiti sono omessi dove sarebbero inaffidabili.
  per_thousand:
    lead: La Tabella {table} traduce le percentuali in numero di pazienti.
    caption: Risultati attesi su 1000 pazienti sottoposti al test
    note: I numeri sono arrotondati e la loro somma può differire da 1000.
  net_benefit:
    lead: La Tabella {table} riporta il beneficio netto alle soglie indicate nello studio.
    caption: Beneficio netto alle soglie di rischio indicate
    note: >-
      Veri positivi netti per paziente; non trattare nessuno dà 0. Il guadagno è calcolato sugli stessi pazienti e fold.
  follow_up:
    lead: >-
      A ogni orizzonte temporale, i casi sono i pazienti che hanno già avuto l’evento e i controlli quelli ancora in
      follow-up oltre tale momento (Tabella {table}).
    caption: Follow-up a ogni orizzonte temporale
    note: >-
      I pazienti censurati prima di un orizzonte non sono né casi né controlli; gli altri sono ponderati per
      rappresentarli.
  overall:
    lead: La Tabella {table} riassume le prestazioni di ogni marcatore sull’insieme delle classi.
    caption: Potere discriminante sull’insieme delle classi
    note: Il puro caso dà un’AUC globale di 0,5 e, con tre classi, un volume di 1/6.
  class_pairs:
    lead: La Tabella {table} considera le classi a due a due.
    caption: AUC per ogni coppia di classi
    note: I casi sono i pazienti della classe indicata per prima.
  against_rest:
    lead: La Tabella {table} confronta ogni classe con l’insieme delle altre.
    caption: AUC di ogni classe rispetto alle altre
    note: Per la prima classe la direzione è invertita. Una classe intermedia può avere un’AUC vicina o inferiore a 0,5.
  class_cutoffs:
    lead: La Tabella {table} riporta un cut-off per ciascuno di questi confronti.
    caption: Cut-off tra le classi
    note: I casi sono i pazienti della classe indicata per prima.
  cutoff_pairs:
    lead: Due cut-off ripartiscono i pazienti contemporaneamente nelle tre classi (Tabella {table}).
    caption: Coppie di cut-off per tre classi
    note: Tra parentesi gli intervalli di confidenza ({ci}), che non tengono conto della scelta dei cut-off.
  class_comparisons:
    lead: La Tabella {table} confronta i marcatori.
    caption: Differenze tra le AUC dei marcatori
    note: Test di DeLong per dati appaiati, con correzione all’interno di ogni confronto tra classi.
  subgroup_auc:
    lead: >-
      La Tabella {table} riporta l’AUC in ogni sottogruppo. I sottogruppi piccoli possono differire molto anche
      solo per caso.
    caption: AUC per sottogruppo
    note: I valori p non sono corretti per confronti multipli.
  subgroup_accuracy:
    lead: La Tabella {table} applica a ogni sottogruppo i cut-off dell’intera coorte.
    caption: Accuratezza per sottogruppo
    note: ""
  validation_auc:
    lead: La Tabella {table} affianca i due campioni.
    caption: AUC nei campioni di sviluppo e di validazione
    note: ""
  validation_accuracy:
    lead: La Tabella {table} mostra le prestazioni dei cut-off fissati.
    caption: Accuratezza nei campioni di sviluppo e di validazione
    note: ""
  ranking:
    lead: La Tabella {table} elenca i primi marcatori. Le sezioni successive descrivono quelli evidenziati.
    caption: Marcatori in ordine di evidenza
    note: >-
      Un’AUC inferiore a 0,5 indica la direzione opposta. FDR è il tasso di false scoperte al quale il marcatore sarebbe
      accettato. Tutti i marcatori sono in {file}.

horizons:
  scope: entro {time}
  scope_bare: entro il tempo {time}
  measures:
    one: La Tabella {tables} riporta le misure ai cut-off, ponderate per la censura.
    other: Le Tabelle {tables} riportano le misure ai cut-off, ponderate per la censura.
  baseline_survival: Per gli eventi {scope}, S~=~{value}.

classes:
  against_rest: "{name} vs le altre"
  together: Un marcatore per ogni classe

subgroups:
  test: "(differenza tra sottogruppi: {p})"

validation:
  set: Validazione
  development: Sviluppo
  lead: >-
    I cut-off e i modelli fissati sono stati applicati ad altri pazienti (n~=~{n}): {cases} con la malattia e {controls}
    senza.
  excluded: "Esclusi da questo campione: {reasons}."

provenance:
  file: File di dati
  read_as: Letto come
  format:
    text: Testo in codifica {encoding}, separato da {delimiter}.
    workbook: Foglio «{sheet}» di una cartella di lavoro.
    spss: File SPSS, con le sue etichette dei valori e i codici dei dati mancanti.
    stata: File Stata, con le sue etichette dei valori e i codici dei dati mancanti.
    sas: File SAS, con i suoi codici dei dati mancanti.
    parquet: File Parquet.
    frame: Data frame di Python.
  delimiter: {",": virgole, ";": punti e virgola, "\t": tabulazioni}
  header: Nomi delle colonne alla riga {row}.
  skipped:
    one: La riga {rows} è un titolo o un’intestazione ed è stata ignorata.
    other: "Titoli o intestazioni ignorati, per numero di riga: {rows}."
  last_row: Letto fino alla riga {row}.
  decimal_comma: Virgola decimale in {columns}.
  missing: "Altri valori considerati mancanti: {codes}."
  missing_in: "Altri valori considerati mancanti in {column}: {codes}."
  real: "Valori considerati risultati, non codici: {codes}."
  real_in: "Valori considerati risultati, non codici, in {column}: {codes}."
  recoded: "Valori ricodificati: {codes}."
  recoded_in: "Valori ricodificati in {column}: {codes}."
  read_as_other: "{text} come {reading}"
  hidden_rows:
    exclude: Le righe nascoste sono state escluse.
    include: Le righe nascoste sono state incluse.
  lead: >-
    Il PDF ha in allegato i risultati, il manifesto e lo studio, ma non i dati. Disponendo dei dati, il comando
    «rocreport verify» rigenera questo rapporto e confronta le due versioni.
  footer: Impronta {fingerprint}
  fingerprint: Impronta
  study: Studio
  results: Risultati
  seed: Seme casuale
  software: Software
  hash: Hash SHA-256

axis:
  sensitivity: Sensibilità
  false_positive_rate: 1 − specificità
  prevalence: Prevalenza (%)
  ppv: PPP (%)
  npv: PPN (%)
  percent: Percentuale
  present: Affetti
  absent: Non affetti
  log: scala log
  log_unit: "{unit}, scala log"
  recall: Richiamo (sensibilità)
  precision: Precisione (PPP)
  predicted: Rischio predetto
  observed: Proporzione osservata
  net_benefit: Beneficio netto
  risk_threshold: Soglia di rischio (%)
  pre_test: Pre-test (%)
  ratio: Rapp. di verosim.
  post_test: Post-test (%)
  time: Tempo
  auc: AUC
  markers: Marcatori
  strength: −log₁₀ p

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
  after_positive: Test positivo
  after_negative: Test negativo
  pre_test: Probabilità pre-test {value}
  adjusted: AUC aggiustata {auc}
  discovered: Tasso di false scoperte inferiore a {rate}
  not_discovered: Gli altri

figures:
  roc:
    caption: Curve ROC
    note: &roc_note >-
      Più una curva si avvicina all’angolo in alto a sinistra, migliore è il test; la diagonale corrisponde al caso. I
      punti indicano i cut-off; tra parentesi gli {ci}.
  roc_leading:
    caption: Curve ROC dei test più informativi
    note: *roc_note
  roc_points:
    caption: Sensibilità in funzione del tasso di falsi positivi
    note: >-
      Più un punto è vicino all’angolo in alto a sinistra, migliore è il test; la diagonale corrisponde al caso. La
      croce indica gli {ci}.
  primer:
    caption: Un test perfetto, uno inutile e uno reale
    note: La zona ombreggiata è l’area sotto ciascuna curva.
  flow:
    caption: Flusso dei partecipanti
    note: Il test mostrato è il primo marcatore dello studio, al suo primo cut-off.
  flow_outcome:
    caption: Flusso dei partecipanti
    note: Il diagramma rende conto di tutte le righe dei dati.
  distributions:
    caption: Risultati nei pazienti affetti e non affetti
    note: >-
      Ogni punto è un paziente; ogni barra è una quota del suo gruppo. Le linee tratteggiate sono i cut-off e i conteggi
      si riferiscono a quello indicato. VP e FP, veri e falsi positivi; VN e FN, veri e falsi negativi.
  curves:
    caption: Curve ROC e relativa incertezza
    note: La zona ombreggiata è la banda bootstrap ({ci} punto per punto); i punti indicano i cut-off.
  curves_plain:
    caption: Curve ROC
    note: I punti indicano i cut-off; tra parentesi gli {ci}.
  thresholds:
    caption: Sensibilità e specificità in funzione del valore soglia
    note: Le linee verticali sono i cut-off.
  forest:
    caption: AUC dei marcatori, in ordine decrescente
    note: Le linee sono gli {ci}. La sovrapposizione degli intervalli non dimostra che due marcatori si equivalgano.
  model:
    caption: Curve ROC del modello «{model}» e dei suoi marcatori
    note: La curva del modello è apparente. Quella di ogni marcatore include tutti i pazienti per cui è disponibile.
  predictive_values:
    caption: Potere predittivo positivo (PPP) e negativo (PPN) in funzione della prevalenza
    note: Le curve derivano dal teorema di Bayes. I punti indicano la prevalenza di questo campione.
  binormal:
    lead: La curva binormale smussa i gradini di quella empirica ({where}).
    caption: Curve ROC binormali ed empiriche
    note: La linea nera sottile è la curva binormale, con intercetta a e pendenza b in scala probit.
  precision_recall:
    lead: >-
      La precisione, cioè la quota di risultati corretti tra i positivi, di solito cala all’aumentare dei pazienti
      individuati ({where}).
    caption: Curve precisione-richiamo
    note: La linea tratteggiata orizzontale è la prevalenza, cioè il valore che darebbe un test inutile.
  calibration_plot:
    lead: I rischi ben calibrati seguono la diagonale ({where}).
    caption: Rischio osservato in funzione del rischio predetto
    note: >-
      La curva è lisciata. Le barre mostrano la distribuzione dei rischi nei pazienti affetti (verso l’alto) e non
      affetti (verso il basso).
  nomogram:
    lead: >-
      La retta che parte dalla probabilità pre-test del paziente e passa per il rapporto di verosimiglianza indica la
      probabilità post-test ({where}).
    caption: Nomogramma di Fagan
    note: Per un rapporto nullo o infinito la linea non è tracciata.
  decision_curve:
    lead: >-
      Agire in base al rischio predetto è utile dove il beneficio netto supera sia quello di trattare tutti sia quello
      di non trattare nessuno ({where}).
    caption: Curve decisionali
    note: >-
      La soglia è il rischio a partire dal quale si tratterebbe. Ogni modello è valutato su pazienti diversi da quelli
      usati per stimarlo.
  predictive_curves:
    caption: Potere predittivo positivo (PPP) e negativo (PPN) in funzione della prevalenza
    note: Le curve derivano dal teorema di Bayes.
  auc_over_time:
    lead: Un marcatore può predire con diversa accuratezza gli eventi precoci e quelli tardivi ({where}).
    caption: AUC nel tempo
    note: La zona ombreggiata è l’{ci} punto per punto; i punti indicano gli orizzonti temporali.
  class_curves:
    lead: Ogni coppia di classi ha la propria curva ({where}).
    caption: Curve ROC per ogni coppia di classi
    note: I casi sono i pazienti della classe indicata per prima.
  subgroup_forest:
    lead: Le stesse AUC sono messe a confronto graficamente ({where}).
    caption: AUC in ogni sottogruppo
    note: Le linee sono gli {ci}.
    models_note: L’AUC di un modello è apparente.
  adjusted:
    lead: La curva aggiustata mostra l’informazione che un marcatore fornisce al netto del sottogruppo ({where}).
    caption: Curve ROC aggiustate per covariate
    note: La linea grigia sottile è la curva non aggiustata.
    models_note: La curva di un modello è apparente.
  validation_curves:
    lead: Le curve dei due campioni si possono confrontare visivamente ({where}).
    caption: Curve ROC nei campioni di sviluppo e di validazione
    note: ""
    models_note: Nel campione di sviluppo la curva di un modello è apparente.
  overview:
    lead: I marcatori privi di informazione si concentrano attorno a un’AUC di 0,5 ({where}).
    caption: AUC di tutti i marcatori
    note: A sinistra, la distribuzione delle AUC; a destra, ciascuna in funzione della forza dell’evidenza. La linea tratteggiata corrisponde al caso.

# With `data.cluster`, these take the place of their namesakes above.
clustered:
  summary:
    patients: "{patients}, con {n} unità, di cui {cases} ({share}) con la malattia e {controls} senza"
    cases_and_controls: >-
      {patients}, con {n} unità: {cases} con la malattia e {controls} senza, campionate separatamente
  finding:
    meaning_higher: >-
      In altri termini, su {pairs} coppie formate da un’unità affetta e una non affetta, in {right} è quella affetta ad
      avere il valore più alto.
    meaning_lower: >-
      In altri termini, su {pairs} coppie formate da un’unità affetta e una non affetta, in {right} è quella affetta ad
      avere il valore più basso.
    at_cutoff: >-
      Con il cut-off {rule}, tra le unità affette {test} ha dato esito positivo in {tp} su {cases} (sensibilità
      {sensitivity}); tra le non affette, negativo in {tn} su {controls} (specificità {specificity}).
    validation: >-
      Nelle unità del campione di validazione (n~=~{n}), senza ristimare nulla, l’AUC di {score} è risultata pari a
      {auc}.
  caution:
    small_sample_cases: >-
      La malattia era presente solo in {n} unità, per cui le stime sono imprecise. Ognuna va letta con il suo
      intervallo.
    small_sample_controls: >-
      La malattia era assente solo in {n} unità, per cui le stime sono imprecise. Ognuna va letta con il suo intervallo.
  methods:
    auc_interval:
      logit: >-
        Il suo intervallo e il test rispetto a 0,5 sono stati calcolati in scala logit, con la varianza di Obuchowski
        per dati in cluster {@obuchowski1997}.
    band: >-
      Le bande attorno alle curve sono intervalli punto per punto, ottenuti da {n} ricampionamenti bootstrap dei
      pazienti con tutte le loro unità.
    proportions: Per proporzioni e rapporti sono stati usati intervalli robusti per dati in cluster {@rao1992}.
    delong: >-
      Le AUC sono state confrontate nelle unità con entrambi i marcatori, con la covarianza di Obuchowski
      {@obuchowski1997}.
    omnibus: I marcatori sono stati confrontati globalmente con la stessa covarianza, nelle unità che li avevano tutti.
    mcnemar: Sensibilità e specificità sono state confrontate con test appaiati robusti per dati in cluster.
    added_value: >-
      I coefficienti hanno errori standard robusti per dati in cluster {@liang1986} e il valore aggiunto è stato
      valutato con un test di Wald robusto.
  participants:
    all: >-
      Sono state analizzate tutte le unità ({n}) di {patients} pazienti: {cases} con la malattia e {controls} senza
      (Figura {figure}).
    some: >-
      Su {rows} righe di dati sono state analizzate {n} unità di {patients} pazienti: {cases} con la malattia e
      {controls} senza (Figura {figure}).
    note: I conteggi si riferiscono alle unità. La colonna Mancanti indica il numero di quelle senza risultato.
  flow:
    all_analysed: "Unità, tutte analizzate: {n}"
  discrimination:
    note: >-
      I casi sono le unità affette, i controlli le non affette. L’AUC è riportata con {method}; p si riferisce al
      confronto con 0,5. Entrambi gli intervalli usano l’errore standard (ES) di Obuchowski per dati in cluster.
  cutoffs:
    counts_note: I valori indicano il numero di unità.
  comparisons:
    note: >-
      Ogni confronto include le unità con entrambi i risultati. La differenza è la prima AUC meno la seconda; p tiene
      conto dei cluster.
  combination:
    note:
      ml: >-
        Massima verosimiglianza, con intervalli robusti per dati in cluster. Il valore aggiunto è il test di Wald
        robusto per il predittore, al netto degli altri.
      firth: >-
        Verosimiglianza penalizzata di Firth, con intervalli robusti per dati in cluster. Il valore aggiunto è il test
        di Wald robusto per il predittore.
    gain_note: >-
      Ogni differenza è la prima AUC meno la seconda, nelle unità con entrambi i risultati; la cross-validazione ha
      usato gli stessi fold per entrambe. Il valore aggiunto è il test di Wald robusto sul contributo del modello più
      ampio; non è un test sulle AUC.
  tables:
    mcnemar:
      note: >-
        Punti percentuali, il primo test meno il secondo, ciascuno al suo primo cut-off. Gli intervalli e p tengono
        conto dei cluster.
  primer:
    table: >-
      Un test può dare due tipi di risposta giusta e due di risposta sbagliata. Tra le unità affette ({cases}), {test} ha
      riconosciuto la malattia in {tp} (veri positivi) e l’ha mancata in {fn} (falsi negativi). Tra le non affette
      ({controls}), l’ha esclusa in {tn} (veri negativi) e ha dato un falso allarme in {fp} (falsi positivi). Un paziente
      può avere più unità.
    rates: >-
      La sensibilità è la quota di unità affette che il test individua, qui {sensitivity}. La specificità è la quota di
      non affette in cui esclude la malattia, qui {specificity}.
  figures:
    distributions:
      caption: Risultati nelle unità affette e non affette
      note: >-
        Ogni punto è un’unità; ogni barra è una quota del suo gruppo. Le linee tratteggiate sono i cut-off e i conteggi
        si riferiscono a quello indicato. VP e FP, veri e falsi positivi; VN e FN, veri e falsi negativi.

# With `outcome.time`, these take the place of their namesakes above.
time_to_event:
  column:
    cases_group: Con l’evento (n~=~{n})
    controls_group: Censurati (n~=~{n})
    cases: Eventi
    controls: A rischio
    odds_ratio: Hazard ratio ({ci})
    cv_auc: AUC cross-validata
  summary:
    question:
      one: Con quale accuratezza {tests} predice chi avrà l’evento?
      other: Con quale accuratezza {tests} predicono chi avrà l’evento?
    question_many: Con quale accuratezza {n} marcatori predicono chi avrà l’evento?
    patients: "{n}, di cui {cases} ({share}) con l’evento durante il follow-up e {controls} con osservazione censurata"
  finding:
    meaning_higher: >-
      In altri termini, su {pairs} coppie formate da un paziente con l’evento entro quel momento e uno senza, in {right}
      è il primo ad avere il valore più alto.
    meaning_lower: >-
      In altri termini, su {pairs} coppie formate da un paziente con l’evento entro quel momento e uno senza, in {right}
      è il primo ad avere il valore più basso.
    at_cutoff: >-
      Con il cut-off {rule}, {test} ha mostrato una sensibilità pari a {sensitivity} e una specificità pari a
      {specificity}.
  caution:
    small_sample_cases: >-
      L’evento è stato osservato solo in {n} dei pazienti, per cui le stime sono imprecise. Ognuna va letta con il suo
      intervallo.
    small_sample_controls: >-
      Il numero di pazienti rimasti liberi dall’evento era solo {n}, per cui le stime a lungo termine sono imprecise.
      Ognuna va letta con il suo intervallo.
  methods:
    outcome: >-
      L’evento era indicato dal valore {positive} nella colonna «{column}». I pazienti con valore {negative} sono stati
      considerati censurati.
    other_outcomes: I pazienti con stato mancante sono stati esclusi.
    auc: >-
      A ogni orizzonte temporale, la curva ROC cumulativa/dinamica ha confrontato i pazienti con un evento entro quel
      momento con quelli seguiti più a lungo {@heagerty2000}, ponderandoli per l’inverso della probabilità di non essere
      censurati secondo Kaplan–Meier {@uno2007}.
    auc_interval:
      logit_score: >-
        L’intervallo dell’AUC è dato dai limiti più esterni tra quelli dell’intervallo logit, con errore standard
        ricavato dalla sua funzione di influenza {@blanche2013}, e dell’intervallo score di Newcombe {@newcombe2006}.
    band: >-
      Le bande attorno alle curve sono intervalli punto per punto, ottenuti da {n} ricampionamenti bootstrap,
      ricalcolando ogni volta i pesi.
    proportions: Proporzioni e rapporti sono stati ponderati allo stesso modo e i loro intervalli ne tengono conto.
    delong: >-
      Le AUC sono state confrontate nei pazienti con entrambi i marcatori, mediante le loro funzioni di influenza
      {@blanche2013}.
    omnibus: I marcatori sono stati confrontati globalmente allo stesso modo, nei pazienti che li avevano tutti.
    mcnemar: Sensibilità e specificità sono state confrontate con test ponderati per dati appaiati.
    added_value: Il valore aggiunto è stato valutato con il test del rapporto di verosimiglianza parziale.
  participants:
    all: >-
      Sono stati analizzati tutti i pazienti presenti nei dati ({n}): {cases} con l’evento e {controls} con osservazione
      censurata (Figura {figure}).
    some: >-
      Su {rows} righe di dati ne sono state analizzate {n}: {cases} di pazienti con l’evento e {controls} di pazienti
      censurati (Figura {figure}).
  flow:
    cases: "Evento nel follow-up: {n}"
    controls: "Censurati: {n}"
  discrimination:
    note: >-
      L’AUC è ponderata per la censura e riportata con {method}; p si riferisce al confronto con 0,5. L’intervallo di
      Wald è quello fornito dalla maggior parte degli altri software. ES, errore standard.
  comparisons:
    note: >-
      Ogni confronto include i pazienti con entrambi i risultati. La differenza è la prima AUC meno la seconda; p tiene
      conto della censura.
    omnibus: >-
      Nei pazienti con tutti i marcatori, il test di uguaglianza di tutte le AUC ha dato χ²~=~{statistic} (gradi di
      libertà: {df}; {p}).
  combination:
    lead: >-
      Il modello «{model}» (Tabella {table}; pazienti con l’evento: {cases}, censurati: {controls}) stima il rischio di
      evento entro un orizzonte temporale come 1 meno S elevato a exp(L), dove S è riportato in nota alla tabella e
    caption: Coefficienti e hazard ratio del modello «{model}»
    intercept: Costante di centratura
    delong_note: >-
      Al solo scopo di confronto con altri software, i valori p di un test tra le due AUC sono, riga per riga: {values}.
  tables:
    mcnemar:
      note: >-
        Punti percentuali, il primo test meno il secondo, ciascuno al suo primo cut-off. Gli intervalli e p tengono
        conto della censura.
  primer:
    table: >-
      Un test come {test} può dare due tipi di risposta giusta e due di risposta sbagliata. Riconosce un paziente affetto
      (vero positivo) o lo manca (falso negativo); esclude la malattia in un non affetto (vero negativo) o dà un falso
      allarme (falso positivo). Chi è uscito presto dal follow-up è rappresentato da chi vi è rimasto.

# With `agreement: true`, these take the place of their namesakes above.
agreement:
  measure:
    sensitivity: Concordanza percentuale positiva
    specificity: Concordanza percentuale negativa
    accuracy: Concordanza percentuale complessiva
  measure_short:
    sensitivity: Concordanza positiva
    specificity: Concordanza negativa
  section:
    accuracy: Concordanza
  column:
    cases_group: Positivi al confronto (n~=~{n})
    controls_group: Negativi al confronto (n~=~{n})
    present: Positivi al confronto
    absent: Negativi al confronto
    true_positives: Concordanza positiva
    false_positives: 1~−~concordanza negativa
  summary:
    term:
      question: Quesito
      condition: Condizione in esame
      reference: Test di confronto
      patients: Pazienti
    question:
      one: In che misura {tests} concorda con il test di confronto?
      other: In che misura {tests} concordano con il test di confronto?
    patients: "{n}, di cui {cases} ({share}) con test di confronto positivo e {controls} con test negativo"
  finding:
    at_cutoff: >-
      Con il cut-off {rule}, tra i positivi al test di confronto {test} ha dato esito concordante in {tp} su {cases}
      ({sensitivity}); tra i negativi, in {tn} su {controls} ({specificity}).
    counts: >-
      Tra i positivi al test di confronto {test} ha dato esito concordante in {tp} su {cases} ({sensitivity}); tra i
      negativi, in {tn} su {controls} ({specificity}).
  methods:
    reference: "Test di confronto: {reference}."
    proportions: Per le proporzioni sono stati usati gli intervalli score di Wilson {@wilson1927}.
  flow:
    cases: "Positivi al confronto: {n}"
    controls: "Negativi al confronto: {n}"
    tp: concordanti
    fp: discordanti
    fn: discordanti
    tn: concordanti
  cutoffs:
    lead:
      one: >-
        La Tabella {counts} incrocia i risultati del test con quelli del test di confronto e la Tabella {measures}
        riporta la concordanza.
      other: >-
        La Tabella {counts} incrocia i risultati del test con quelli del test di confronto e le Tabelle {measures}
        riportano la concordanza.
    tradeoff:
      one: >-
        Spostando il valore soglia si guadagna in concordanza positiva a scapito di quella negativa, o viceversa (Figura
        {figure}).
      other: >-
        Spostando il valore soglia si guadagna in concordanza positiva a scapito di quella negativa, o viceversa (Figure
        {figure}).
    counts_caption: Risultati del test rispetto al test di confronto
    measures_caption: Concordanza con il test di confronto
    rates_caption: Concordanza percentuale positiva e negativa
    predictive_caption: Concordanza percentuale complessiva
  axis:
    sensitivity: Concordanza positiva
    false_positive_rate: 1 − concordanza negativa
  figure:
    sensitivity_line: Concordanza positiva (continua, colore del marcatore)
    specificity_line: Concordanza negativa
  figures:
    thresholds:
      caption: Concordanza in funzione del valore soglia
      note: Le linee verticali sono i cut-off.
    roc_points:
      caption: Concordanza con il test di confronto
      note: Più un punto è vicino all’angolo in alto a sinistra, maggiore è la concordanza. La croce indica gli {ci}.
  primer:
    table: >-
      Due test possono concordare in due modi e discordare in altri due. Tra i positivi al test di confronto ({cases}),
      {test} concordava in {tp} e discordava in {fn}. Tra i negativi ({controls}), concordava in {tn} e discordava in {fp}.
    rates: >-
      Queste quote sono la concordanza percentuale positiva, qui {sensitivity}, e quella negativa, qui {specificity}.
      Nessuna delle due dice quale test abbia ragione.
    threshold: >-
      Una misura diventa un test a risposta sì o no solo quando si fissa una soglia. Con la soglia permissiva {lenient},
      {marker} ha una concordanza positiva pari a {lenient_sensitivity} e negativa pari a {lenient_specificity}. Con la
      soglia restrittiva {strict}, i valori sono {strict_sensitivity} e {strict_specificity}.
    curve: >-
      La curva ROC mostra tutte le soglie insieme (Figura {figure}). Un test che concorda perfettamente raggiunge l’angolo
      in alto a sinistra, e l’area sotto la sua curva (AUC) vale 1. Un test senza alcun legame segue la diagonale, con
      un’area di 0,5. Per {marker} l’area è {auc}.

plan:
  auc:
    aim: Lo studio intende dimostrare che l’area sotto la curva ROC (AUC) è superiore a {null}. L’AUC attesa è pari a {auc}.
    logit_score: >-
      Si giungerà a questa conclusione se l’{ci} a due code sarà interamente superiore a {null}; i suoi limiti saranno i
      più esterni tra quelli dell’intervallo logit {@perme2019} e dell’intervallo score di Newcombe {@newcombe2006}. Il
      calcolo usa la varianza binormale dell’AUC secondo Obuchowski {@obuchowski2004}.
    obuchowski: >-
      Il calcolo segue la formula di Obuchowski {@obuchowski2004}, per un test a due code rispetto a {null} con livello
      di significatività pari a {alpha}.
  compare:
    aim: >-
      Lo studio intende rilevare una differenza tra le aree sotto la curva ROC (AUC) di due test eseguiti negli stessi
      pazienti. Le AUC attese sono pari a {first} e {second}, con una correlazione tra le loro stime pari a
      {correlation}.
    test: >-
      Le AUC saranno confrontate con il test di DeLong per dati appaiati {@delong1988}, a due code, con livello di
      significatività pari a {alpha}. Il calcolo usa la varianza binormale dell’AUC secondo Obuchowski
      {@obuchowski2004}.
  power:
    target: La potenza richiesta è pari a {power}.
    reached: Con questa numerosità campionaria la potenza attesa è pari a {power}.
  precision:
    aim:
      both: Lo studio intende stimare sensibilità e specificità, i cui valori attesi sono pari a {sensitivity} e {specificity}.
      sensitivity: Lo studio intende stimare la sensibilità, il cui valore atteso è pari a {sensitivity}.
      specificity: Lo studio intende stimare la specificità, il cui valore atteso è pari a {specificity}.
    wilson: Il calcolo segue l’approccio di Buderer {@buderer1996}, con {ci} secondo il metodo score di Wilson {@wilson1927}.
    exact: >-
      Il calcolo segue l’approccio di Buderer {@buderer1996}, con {ci} secondo il metodo esatto di Clopper e Pearson
      {@clopper1934}.
    buderer: Il calcolo segue la formula di Buderer {@buderer1996}, con {ci} secondo l’approssimazione normale.
    target: La semiampiezza dell’intervallo, in punti percentuali, non deve superare {margin}.
    reached:
      both: >-
        La semiampiezza attesa, in punti percentuali, è quindi pari a {sensitivity} per la sensibilità e a {specificity}
        per la specificità.
      sensitivity: La semiampiezza attesa, in punti percentuali, è quindi pari a {sensitivity}.
      specificity: La semiampiezza attesa, in punti percentuali, è quindi pari a {specificity}.
  needed:
    cohort: >-
      Con una prevalenza pari a {prevalence} occorrono {patients} pazienti valutabili (circa {cases} casi e {controls}
      controlli).
    groups: Occorrono {patients} pazienti valutabili ({cases} casi e {controls} controlli).
  fixed:
    cohort: >-
      Lo studio disporrà di {patients} pazienti valutabili (circa {cases} casi e {controls} controlli, con una
      prevalenza pari a {prevalence}).
    groups: Lo studio disporrà di {patients} pazienti valutabili ({cases} casi e {controls} controlli).
  dropout: Prevedendo una quota di abbandoni pari a {dropout}, saranno arruolati {enrolled} pazienti.
  floor: È stato fissato un minimo di {fewest} pazienti per gruppo.
  rough: Con meno di {fewest} pazienti in un gruppo, il calcolo è solo indicativo.
  pilot: "Valori tratti da uno studio pilota: {values}."
  taken:
    auc: l’AUC
    cv_auc: l’AUC cross-validata
    first_auc: la prima AUC
    second_auc: la seconda AUC
    correlation: la correlazione
    sensitivity: la sensibilità
    specificity: la specificità
    corrected_sensitivity: la sensibilità corretta per l’ottimismo
    corrected_specificity: la specificità corretta per l’ottimismo
    prevalence: la prevalenza
    ratio: il rapporto tra controlli e casi
  figure:
    patients: Pazienti valutabili
    power: Potenza (%)
    margin: Semiampiezza (punti percentuali)
    sensitivity: Sensibilità
    specificity: Specificità
    planned: Numerosità prevista (n~=~{patients})
    target: Obiettivo
