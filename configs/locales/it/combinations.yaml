# Two designs at once. Each block settles the messages that both of its designs replace.

agreement+clustered:
  summary:
    question:
      one: In che misura {tests} concorda con il test di confronto?
      other: In che misura {tests} concordano con il test di confronto?
    patients: >-
      {patients}, con {n} unità, di cui {cases} ({share}) con test di confronto positivo e {controls} con test negativo
  finding:
    at_cutoff: >-
      Con il cut-off {rule}, tra i positivi al test di confronto {test} ha dato esito concordante in {tp} su {cases}
      ({sensitivity}); tra i negativi, in {tn} su {controls} ({specificity}).
  methods:
    proportions: Per le proporzioni sono stati usati intervalli robusti per dati in cluster {@rao1992}.
    mcnemar: Le concordanze positiva e negativa sono state confrontate con test appaiati robusti per dati in cluster.
  primer:
    rates: >-
      Queste quote sono la concordanza percentuale positiva, qui {sensitivity}, e quella negativa, qui {specificity}.
      Nessuna delle due dice quale test abbia ragione.
    table: >-
      Due test possono concordare in due modi e discordare in altri due. Tra i positivi al test di confronto ({cases}),
      {test} concordava in {tp} e discordava in {fn}. Tra i negativi ({controls}), concordava in {tn} e discordava in
      {fp}. Un paziente può avere più unità.
    threshold: >-
      Una misura diventa un test a risposta sì o no solo quando si fissa una soglia. Con la soglia permissiva {lenient},
      {marker} ha una concordanza positiva pari a {lenient_sensitivity} e negativa pari a {lenient_specificity}. Con la
      soglia restrittiva {strict}, i valori sono {strict_sensitivity} e {strict_specificity}.
    curve: >-
      La curva ROC mostra tutte le soglie insieme (Figura {figure}). Un test che concorda perfettamente raggiunge
      l’angolo in alto a sinistra, e l’area sotto la sua curva (AUC) vale 1. Un test senza alcun legame segue la
      diagonale, con un’area di 0,5. Per {marker} l’area è {auc}.

clustered+time_to_event:
  caution:
    small_sample_cases: >-
      L’evento è stato osservato solo in {n} unità, per cui le stime sono imprecise. Ognuna va letta con il suo
      intervallo.
    small_sample_controls: >-
      Il numero di unità rimaste libere dall’evento era solo {n}, per cui le stime a lungo termine sono imprecise.
      Ognuna va letta con il suo intervallo.
  comparisons:
    by_interval: >-
      Il suo intervallo e p tengono conto della censura e dei cluster. Il p di Wald è quello riportato dagli altri
      programmi.
    omnibus: Nelle unità con tutti i marcatori, il test di uguaglianza di tutte le AUC ha dato {result}.
  discrimination:
    note: >-
      L’AUC è ponderata per la censura e riportata con {method}; p si riferisce al confronto con 0,5. Entrambi gli
      intervalli tengono conto dei cluster. ES, errore standard.
  finding:
    at_cutoff: >-
      Con il cut-off {rule}, {test} ha mostrato una sensibilità pari a {sensitivity} e una specificità pari a
      {specificity}.
    meaning_higher: >-
      In altri termini, su {pairs} coppie formate da un’unità con l’evento entro quel momento e una senza, in {right} è
      la prima ad avere il valore più alto.
    meaning_lower: >-
      In altri termini, su {pairs} coppie formate da un’unità con l’evento entro quel momento e una senza, in {right} è
      la prima ad avere il valore più basso.
  summary:
    question:
      one: Con quale accuratezza {tests} predice chi avrà l’evento?
      other: Con quale accuratezza {tests} predicono chi avrà l’evento?
    question_many: Con quale accuratezza {n} marcatori predicono chi avrà l’evento?
    patients: >-
      {patients}, con {n} unità, di cui {cases} ({share}) con l’evento durante il follow-up e {controls} con
      osservazione censurata
  methods:
    outcome: L’evento era indicato dal valore {positive} nella colonna «{column}».
    other_outcomes: Le unità con stato mancante sono state escluse.
    auc: >-
      A ogni orizzonte temporale, la curva ROC cumulativa/dinamica ha confrontato le unità con un evento entro quel
      momento con quelle seguite fino ad allora senza evento {@heagerty2000}, ponderandole per l’inverso della
      probabilità di non essere censurate secondo Kaplan–Meier {@uno2007}. Il rischio è la stima di Kaplan–Meier, con
      l’intervallo di Wilson alla numerosità effettiva.
    auc_interval:
      logit_score: >-
        L’intervallo dell’AUC è dato dai limiti più esterni tra quelli dell’intervallo logit, con errore standard
        ricavato dalla sua funzione di influenza {@blanche2013}, sommata entro ogni paziente, e dell’intervallo score di
        Newcombe {@newcombe2006}.
    band: >-
      Le bande attorno alle curve sono intervalli punto per punto, ottenuti da {n} ricampionamenti bootstrap dei
      pazienti con tutte le loro unità, ricalcolando ogni volta i pesi.
    delong: >-
      Le AUC sono state confrontate nelle unità con entrambi i marcatori, mediante le loro funzioni di influenza
      {@blanche2013}, sommate entro ogni paziente.
    mcnemar: Sensibilità e specificità sono state confrontate con test appaiati ponderati, robusti per dati in cluster.
    omnibus: >-
      I marcatori sono stati confrontati globalmente con il test F di Hotelling sulle loro funzioni di influenza,
      sommate entro ogni paziente, nelle unità che li avevano tutti.
    proportions: >-
      Proporzioni e rapporti sono stati ponderati allo stesso modo e i loro intervalli tengono conto dei pesi e dei
      cluster.
    square_and_add: >-
      Le AUC sono state confrontate nelle unità con entrambi i marcatori. L’intervallo di una differenza combina in
      quadratura i limiti delle due AUC {@zou2008}, con la correlazione tra le loro funzioni di influenza
      {@blanche2013}, sommate entro ogni paziente; il valore p è quello del test corrispondente.
    added_value: >-
      I coefficienti hanno errori standard robusti per dati in cluster {@liang1986} e il valore aggiunto è stato
      valutato con un test di Wald robusto.
  participants:
    all: >-
      Sono state analizzate tutte le unità ({n}) di {patients} pazienti: {cases} con l’evento e {controls} con
      osservazione censurata (Figura {figure}).
    split: >-
      Su {rows} righe di dati, {validation} sono state riservate al campione di validazione. Il campione di sviluppo
      comprendeva {n} unità di {patients} pazienti: {cases} con l’evento e {controls} con osservazione censurata (Figura
      {figure}).
    some: >-
      Su {rows} righe di dati sono state analizzate {n} unità di {patients} pazienti: {cases} con l’evento e {controls}
      con osservazione censurata (Figura {figure}).
  primer:
    table: >-
      Un test come {test} può dare due tipi di risposta giusta e due di risposta sbagliata. Riconosce un’unità affetta
      (vero positivo) o la manca (falso negativo); esclude la malattia in una non affetta (vero negativo) o dà un falso
      allarme (falso positivo). Le unità uscite presto dal follow-up sono rappresentate da quelle che vi sono rimaste.
  tables:
    mcnemar:
      note: >-
        Punti percentuali, il primo test meno il secondo, ciascuno al suo primo cut-off. Gli intervalli e p tengono
        conto della censura e dei cluster.
    calibration:
      lead: >-
        La calibrazione verifica se, per esempio, su 100 unità con un rischio del 20% l’evento si verifica in 20 entro
        l’orizzonte (Tabella {table}).
  validation:
    lead: >-
      I cut-off e i modelli fissati sono stati applicati ad altre unità (n~=~{n}): {cases} con l’evento durante il
      follow-up e {controls} senza.
  combination:
    lead: >-
      Il modello «{model}» (Tabella {table}; unità con l’evento: {cases}, censurate: {controls}) stima il rischio di
      evento entro un orizzonte temporale come 1 meno S elevato a exp(L), dove S è riportato in nota alla tabella e
  figures:
    calibration_plot:
      note: >-
        La curva è lisciata e tiene conto della censura. Le barre mostrano la distribuzione dei rischi nelle unità con
        (verso l’alto) e senza (verso il basso) l’evento entro l’orizzonte.

clustered+competing:
  summary:
    patients: >-
      {patients}, con {n} unità, di cui {cases} ({share}) con l’evento durante il follow-up e {controls} con un evento
      competitivo o con osservazione censurata
  participants:
    all: >-
      Sono state analizzate tutte le unità ({n}) di {patients} pazienti: {cases} con l’evento, {competing} con un evento
      competitivo e {controls} con osservazione censurata (Figura {figure}).
    split: >-
      Su {rows} righe di dati, {validation} sono state riservate al campione di validazione. Il campione di sviluppo
      comprendeva {n} unità di {patients} pazienti: {cases} con l’evento, {competing} con un evento competitivo e
      {controls} con osservazione censurata (Figura {figure}).
    some: >-
      Su {rows} righe di dati sono state analizzate {n} unità di {patients} pazienti: {cases} con l’evento, {competing}
      con un evento competitivo e {controls} con osservazione censurata (Figura {figure}).
  methods:
    outcome: >-
      L’evento era indicato dal valore {positive} nella colonna «{column}». Le unità con valore {competing} hanno avuto
      un evento competitivo, che lo preclude.
    auc: >-
      A ogni orizzonte temporale, la curva ROC cumulativa/dinamica ha confrontato le unità con l’evento entro quel
      momento con tutte le altre, comprese quelle con un evento competitivo {@blanche2013}, ponderandole per l’inverso
      della probabilità di non essere censurate secondo Kaplan–Meier {@uno2007}. Il rischio è la stima di Aalen–Johansen
      {@aalen1978}, con l’intervallo di Wilson alla numerosità effettiva.
    fit:
      cox: >-
        Le regressioni di Cox causa-specifiche ({models}) dell’evento e dell’evento competitivo sono state stimate con
        il metodo di Efron per i tempi coincidenti {@cox1972}. Il punteggio di un’unità era il rischio assoluto che ne
        risulta {@benichou1990}; nei confronti, il valore aggiunto è stato valutato in entrambe congiuntamente.
  tables:
    follow_up:
      lead: >-
        A ogni orizzonte temporale, i casi sono le unità che hanno già avuto l’evento. I controlli sono quelle ancora a
        rischio e quelle che hanno avuto un evento competitivo (Tabella {table}).
      note: >-
        Le unità censurate prima di un orizzonte non sono né casi né controlli; le altre sono ponderate per
        rappresentarle. Il rischio è la stima di Aalen–Johansen, che tiene conto degli eventi competitivi.
    concordance:
      note: >-
        Il numero di eventi e il C di Harrell riguardano l’intero follow-up. Il C di Uno riguarda gli eventi {by_then}
        ed è ponderato per la censura. In entrambi, si considera che chi ha un evento competitivo non avrà mai l’evento
        (definizione di Wolbers).
  combination:
    lead: >-
      Nel modello «{model}» (Tabella {table}; unità con l’evento: {cases}, senza: {controls}) l’hazard dell’evento è
      quello di base moltiplicato per exp(L). Il rischio entro un orizzonte lo combina con l’hazard dell’evento
      competitivo, e non si ricava quindi dal solo L. Qui
  prognosis:
    methods:
      concordance: >-
        La concordanza è stata misurata con il C di Harrell sull’intero follow-up {@harrell1996} e con il C di Uno fino
        all’ultimo orizzonte temporale {@uno2011}, considerando che chi ha un evento competitivo non avrà mai l’evento
        {@wolbers2014}.
