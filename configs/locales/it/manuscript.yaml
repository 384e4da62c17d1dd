# The paper's own text.

manuscript:
  kind: Manoscritto
  section:
    abstract: Per il riassunto
    analysis: Analisi statistica
    results: Risultati
    limitations: Per i limiti dello studio
    references: Bibliografia
    tables: Tabelle
    figures: Figure
  patients: I pazienti analizzati erano {patients}.
  left_out: 'Esclusi da questa analisi: {reasons}.'
  horizon: L’accuratezza è stata valutata per gli eventi {scope}.
  auc_of:
    unbiased: L’AUC di {test} era {auc}.
    cross_validated: Il modello «{test}» aveva un’AUC in validazione incrociata di {auc}.
    apparent: Il modello «{test}» aveva un’AUC apparente di {auc}, senza validazione incrociata.
    selection: Corretta per la selezione, l’AUC di {test} era {auc}.
  difference: La differenza di AUC, {first} meno {second}, era {difference}.
  cv_difference: La differenza di AUC in validazione incrociata, {first} meno {second}, era {difference}.
  tested_difference: La differenza di AUC, {first} meno {second}, era {difference}; {p}.
  adjusted_difference: La differenza di AUC, {first} meno {second}, era {difference}; dopo correzione, {p}.
  harrell: Sull’intero follow-up, il C di Harrell di «{test}» era {value}.
  cv_harrell: Sull’intero follow-up, il C di Harrell cross-validato di «{test}» era {value}.
  slope: La pendenza di calibrazione di «{test}» era {slope}.
  cv_slope: La pendenza di calibrazione di «{test}» in validazione incrociata era {slope}.
  see:
    flow: La Figura {figure} mostra il flusso dei partecipanti.
    patients: La Tabella {table} descrive i pazienti.
    left_out: La Tabella {table} confronta i pazienti analizzati con quelli esclusi per valori mancanti.
    accuracy: La Tabella {table} e la Figura {figure} riportano i risultati principali.
    model: La Tabella {table} riporta i coefficienti del modello «{model}».
    risks: La Figura {figure} mostra le prestazioni dei rischi previsti.
    over_time: La Figura {figure} mostra il rischio nel tempo ai due lati del valore soglia.
    details: Altri risultati sono nel supplemento ({where}).
    subgroups: I risultati nei sottogruppi sono nel supplemento ({where}).
  supplement:
    table: Tabella~{numbers}
    tables: Tabelle~{numbers}
  accuracy_caption: Accuratezza dei test
  classes_caption: Discriminazione tra le classi
  curves_caption: Curve ROC (receiver operating characteristic)
  risks_caption: Calibrazione e curva decisionale
  risks_note: 'A sinistra: rischio osservato e previsto. {calibration} A destra: beneficio netto. {decision}'
  flow_note: Il test mostrato è {test}.
  auc: AUC
  developed_in: Nel campione di sviluppo i pazienti erano {patients}.
  fewer: Il dato si basa sui soggetti con risultati completi (n~=~{size}).
  apparent: Questi due valori sono apparenti, e probabilmente più bassi in nuovi pazienti.
  validated_too: Per «{test}» era {auc}.
  size: Totale n
  note:
    censoring: Il totale non comprende i pazienti censurati prima di questo tempo, di cui le stime tengono conto mediante ponderazione.
    equation: Il predittore lineare del modello è {equation}.
    auc: AUC, area sotto la curva ROC.
    ppv: VPP e VPN, valore predittivo positivo e negativo.
    lr_positive: LR+ e LR−, rapporto di verosimiglianza positivo e negativo.
  measure:
    sensitivity: Sensibilità
    specificity: Specificità
    ppv: VPP
    npv: VPN
    lr_positive: LR+
    lr_negative: LR−
agreement:
  manuscript:
    accuracy_caption: Concordanza con il test di confronto
    measure:
      sensitivity: Concordanza positiva
      specificity: Concordanza negativa
