# A screen of many markers.

column:
  rank: Rango
  fdr: FDR
  after_selection: Corretta per la selezione ({ci})

finding:
  screen: >-
    Marcatori esaminati: {total}. Con un tasso di false scoperte pari a {rate}, quelli con AUC superiore a 0,5 sono {above}
    e quelli con AUC inferiore {below}.
  selection: >-
    Per i marcatori in testa alla graduatoria ({top}) l’AUC media, presa per ciascuno nella propria direzione, è {seen}.
    La cross-validazione attribuisce {optimism} alla selezione: in nuovi pazienti ci si attende circa {expected}.
  screen_horizon: I marcatori sono ordinati, e qui descritti, per gli eventi {scope}.

caution:
  selected_markers: >-
    I marcatori descritti in dettaglio sono stati scelti come i migliori tra molti, il che rende ottimistici AUC,
    intervalli e cut-off. Vanno confermati in nuovi pazienti.
  untested_markers: Alcuni marcatori sono costanti o hanno troppo pochi risultati in un gruppo. Sono elencati per ultimi, senza valore p.

methods:
  screen: >-
    Tutti i marcatori sono stati ordinati per il valore p dell’AUC, in entrambe le direzioni e senza invertirne alcuno; i
    tassi di false scoperte sono stati calcolati con il metodo di Benjamini e Hochberg {@benjamini1995}. L’ottimismo dei
    primi marcatori è stato stimato selezionandoli di nuovo in ogni fold di una cross-validazione ripetuta.
    L’AUC di ciascuno di essi è stata corretta conservando solo la quota della distanza da 0,5 che i marcatori di pari
    rango mantenevano nei pazienti esclusi dalla selezione. L’indice di Youden corretto ai suoi cut-off è stato ridotto
    nella stessa proporzione.

tables:
  ranking:
    lead: La Tabella {table} elenca i primi marcatori. Le sezioni successive descrivono quelli evidenziati.
    caption: Marcatori in ordine di evidenza
    note: >-
      Un’AUC inferiore a 0,5 indica la direzione opposta. FDR è il tasso di false scoperte al quale il marcatore sarebbe
      accettato. Tutti i marcatori sono in {file}.

axis:
  markers: Marcatori
  strength: −log₁₀ p

figure:
  discovered: Tasso di false scoperte inferiore a {rate}
  not_discovered: Gli altri

figures:
  overview:
    lead: I marcatori privi di informazione si concentrano attorno a un’AUC di 0,5 ({where}).
    caption: AUC di tutti i marcatori
    note: A sinistra, la distribuzione delle AUC; a destra, ciascuna in funzione della forza dell’evidenza. La linea tratteggiata corrisponde al caso.
