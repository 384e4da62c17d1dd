# Several classes.

column:
  class: Classe
  hand_till: AUC globale ({ci})
  vus: Volume sotto la superficie ({ci})
  second_class: Seconda classe se
  third_class: Terza classe se
  called_rightly: "{name}, corretti"
  class_group: "{name} (n~=~{n})"

finding:
  overall: Per {marker} l’area sotto la curva ROC (AUC) globale è risultata pari a {auc}.
  overall_meaning: >-
    L’AUC globale è la quota di coppie di pazienti di due classi diverse poste nell’ordine corretto, in media sulle
    coppie di classi.
  overall_model: Il modello «{model}» ha ottenuto un’AUC globale cross-validata di {validated}.

methods:
  classes: La colonna «{column}» definiva le classi {classes}, in quest’ordine.
  class_pairs: >-
    Ogni classe è stata confrontata con l’insieme delle altre (la prima con direzione invertita) e con ciascuna delle
    precedenti. L’AUC globale è la media sulle coppie di classi {@hand2001}.
  vus: >-
    Il volume sotto la superficie ROC {@nakas2004} è stato calcolato sui ranghi ed è stata scelta la coppia di cut-off
    che massimizza la somma delle tre quote di classificazioni corrette {@nakas2010}.
  unordered_classes: >-
    Ogni classe è stata confrontata con l’insieme delle altre e con ciascuna di esse. Per un singolo marcatore le classi
    sono state disposte nell’ordine indicato dai suoi valori; l’AUC globale è la media sulle coppie di classi
    {@hand2001}, con l’intervallo di Scheffé per tenere conto di questa scelta.

tables:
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
    note: Una classe intermedia può avere un’AUC vicina o inferiore a 0,5.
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

classes:
  against_rest: "{name} vs le altre"
  together: Un marcatore per ogni classe
  first_reversed: Per la prima classe la direzione è invertita.

figures:
  class_curves:
    lead: Ogni coppia di classi ha la propria curva ({where}).
    caption: Curve ROC per ogni coppia di classi
    note: I casi sono i pazienti della classe indicata per prima.
  apparent_class_curves:
    caption: Curve ROC per ogni coppia di classi
    note: I casi sono i pazienti della classe indicata per prima. Le curve di un modello sono apparenti.

summary:
  patients_in_classes: "{patients} ({sizes})"

clustered:
  summary:
    patients_in_classes: "{patients}, con {n} unità ({sizes})"
