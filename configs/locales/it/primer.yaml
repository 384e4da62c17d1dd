# How to read the report.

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

figures:
  primer:
    caption: Un test perfetto, uno inutile e uno reale
    note: La zona ombreggiata è l’area sotto ciascuna curva.

clustered:
  primer:
    table: >-
      Un test può dare due tipi di risposta giusta e due di risposta sbagliata. Tra le unità affette ({cases}), {test} ha
      riconosciuto la malattia in {tp} (veri positivi) e l’ha mancata in {fn} (falsi negativi). Tra le non affette
      ({controls}), l’ha esclusa in {tn} (veri negativi) e ha dato un falso allarme in {fp} (falsi positivi). Un paziente
      può avere più unità.
    rates: >-
      La sensibilità è la quota di unità affette che il test individua, qui {sensitivity}. La specificità è la quota di
      non affette in cui esclude la malattia, qui {specificity}.

time_to_event:
  primer:
    table: >-
      Un test come {test} può dare due tipi di risposta giusta e due di risposta sbagliata. Riconosce un paziente affetto
      (vero positivo) o lo manca (falso negativo); esclude la malattia in un non affetto (vero negativo) o dà un falso
      allarme (falso positivo). Chi è uscito presto dal follow-up è rappresentato da chi vi è rimasto.

agreement:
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
