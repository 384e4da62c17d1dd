# The HTML page.
writer:
  scroll: Scorri di lato per le altre colonne

slider:
  score_or_model: Marcatore o modello
  share: Quota di ciascun gruppo
  event: Evento
  no_event: Nessun evento
  apparent: Il modello è valutato sui pazienti su cui è stato stimato, quindi questi valori sono ottimistici.
  weighted: I pazienti sono pesati per tenere conto della censura.
