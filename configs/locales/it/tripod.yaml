# The TRIPOD+AI checklist.

section:
  tripod: Checklist TRIPOD+AI

tripod:
  lead: >-
    La Tabella {table} segue, in forma abbreviata, la checklist TRIPOD+AI per gli studi sui modelli predittivi
    {@collins2024}. Alcune voci riguardano solo lo sviluppo di un modello, o solo la sua valutazione. Le voci indicate
    come aperte spettano agli autori, che dovrebbero anche segnalare quelle non pertinenti.
  caption: Checklist TRIPOD+AI
  rest:
    6b: Gli autori dovrebbero aggiungere i criteri di ingresso nel file di dati.
    "7": Gli autori dovrebbero aggiungere quanto fatto prima di salvare il file di dati.
    12a: Gli autori dovrebbero aggiungere il motivo di questo uso dei dati.
    12c: Gli autori dovrebbero aggiungere il motivo di questo modello e gli altri eventualmente provati.
    12e: Gli autori dovrebbero aggiungere perché queste misure sono adatte allo scopo del modello.
    "15": Gli autori dovrebbero aggiungere il motivo di ogni soglia.
    20a: Gli autori dovrebbero aggiungere i pazienti mai inseriti nel file di dati.
    20b: Gli autori dovrebbero aggiungere date, trattamenti e differenze tra gruppi demografici.
    "22": Gli autori dovrebbero aggiungere gli eventuali limiti d’uso.
    23a: Gli autori dovrebbero aggiungere gli eventuali sottogruppi importanti non mostrati.
  group:
    "1": Titolo e riassunto
    3a: Introduzione
    5a: Metodi
    18a: Scienza aperta e coinvolgimento del pubblico
    20a: Risultati
    "25": Discussione
  item:
    "1": Il titolo indica l’esito, la popolazione e se un modello è stato sviluppato o valutato
    "2": Un riassunto conforme a TRIPOD+AI for Abstracts
    3a: Il problema clinico, i modelli precedenti e perché serve questo
    3b: A chi è destinato il modello, chi lo userà e in quale fase della cura
    3c: Disuguaglianze di salute note tra gruppi sociali e demografici
    "4": "Obiettivi: sviluppo, validazione o entrambi"
    5a: Origine di ogni insieme di dati, motivo della scelta e rappresentatività
    5b: Inizio e fine dell’arruolamento, e fine del follow-up
    6a: Contesto, numero e sede dei centri
    6b: Chi era eleggibile
    6c: Trattamenti ricevuti e come l’analisi ne ha tenuto conto
    "7": Preparazione e controllo dei dati, e se uguali in tutti i gruppi
    8a: "L’esito e il suo orizzonte: perché scelto, come e quando accertato, e se allo stesso modo in tutti i gruppi"
    8b: Chi ha valutato l’esito, se richiedeva un giudizio
    8c: Cecità di chi ha accertato l’esito
    9a: Scelta e preselezione dei predittori candidati (sviluppo)
    9b: "Ogni predittore: definizione, modo e momento della misura, eventuale cecità"
    9c: Chi ha valutato i predittori, se richiedevano un giudizio
    "10": Su che cosa si basa la numerosità di ogni campione e perché basta
    "11": Trattamento dei valori mancanti e motivi delle esclusioni
    12a: Quali dati sono serviti a stimare il modello e quali a verificarlo (sviluppo)
    12b: La forma in cui è entrato ogni predittore (sviluppo)
    12c: Tipo di modello e motivo, costruzione, messa a punto e validazione interna (sviluppo)
    12d: Come sono state trattate le differenze tra centri o altri cluster
    12e: Come e perché le prestazioni sono state misurate, rappresentate e confrontate
    12f: Eventuale ricalibrazione o altra revisione del modello (valutazione)
    12g: Come è stata ottenuta la previsione per ogni paziente (valutazione)
    "13": Eventuale ribilanciamento dei gruppi di esito e successiva ricalibrazione
    "14": Che cosa si è fatto per l’equità del modello, e perché
    "15": Che cosa restituisce il modello e su che cosa si basano le soglie (sviluppo)
    "16": Differenze di contesto, eleggibilità e definizioni tra dati di valutazione e di sviluppo
    "17": Approvazione etica, e consenso o relativa deroga
    18a: Finanziamenti e ruolo dei finanziatori
    18b: Conflitti di interesse di ogni autore
    18c: Dove trovare il protocollo, se esiste
    18d: Registro e numero, se lo studio è stato registrato
    18e: Se e come si possono ottenere i dati
    18f: Se e come si può ottenere il codice dell’analisi
    "19": Eventuale ruolo di pazienti e cittadini
    20a: Il flusso dei partecipanti, con gli esiti e l’eventuale follow-up
    20b: Caratteristiche dei partecipanti, in totale e per fonte
    20c: Predittori ed esito a confronto con i dati di sviluppo (valutazione)
    "21": Numero di pazienti e di eventi di ogni analisi
    "22": Il modello completo, perché altri possano applicarlo, e le condizioni d’uso (sviluppo)
    23a: Prestazioni con intervalli di confidenza, anche nei sottogruppi importanti
    23b: Variazione delle prestazioni tra cluster, se studiata
    "24": L’eventuale modello rivisto e le sue prestazioni (valutazione)
    "25": Significato dei risultati rispetto agli studi precedenti e per l’equità
    "26": Limiti, distorsioni e generalizzabilità
    27a: Che cosa fare, nell’uso, se un dato è scadente o manca (sviluppo)
    27b: Che cosa deve fare e sapere chi applica il modello (sviluppo)
    27c: Le ricerche che dovrebbero seguire
