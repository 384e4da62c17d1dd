# The STARD checklist, and the words that all checklists share.

column:
  item: Voce
  topic: Cosa riportare
  status: Stato
  where: Dove, o risposta degli autori

checklist:
  reported: Riportata
  partly: In parte
  answered: Compilata
  open: Aperta

stard:
  lead: >-
    La Tabella {table} segue, in forma abbreviata, la checklist STARD 2015 per gli studi di accuratezza diagnostica
    {@bossuyt2015}. Alle voci indicate come aperte possono rispondere solo gli autori.
  caption: Checklist STARD 2015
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
