# Agreement with a comparator: the messages that would otherwise speak of sensitivity and specificity.

agreement:
  methods:
    mcnemar: >-
      Le concordanze positiva e negativa sono state confrontate con il test esatto di McNemar {@mcnemar1947}, con gli
      intervalli di Newcombe per differenze appaiate {@newcombe1998paired}.
    rule:
      youden: >-
        I cut-off ricavati dai dati massimizzano l’indice di Youden, concordanza positiva + concordanza negativa − 1
        {@youden1950}.
      closest_to_corner: >-
        Il cut-off «più vicino all’angolo» è quello a minima distanza dalla concordanza perfetta {@perkins2006}.
      equal_sensitivity_specificity: Il cut-off per concordanze positiva e negativa uguali ne minimizza la differenza.
      min_sensitivity: >-
        Il cut-off per una concordanza positiva prefissata ha la concordanza negativa più alta tra quelli che la
        raggiungono, senza interpolazione.
      min_specificity: >-
        Il cut-off per una concordanza negativa prefissata ha la concordanza positiva più alta tra quelli che la
        raggiungono, senza interpolazione.
    midpoints: >-
      I cut-off ricavati dai dati sono posti a metà tra due valori adiacenti; tra quelli equivalenti è stato scelto
      quello con la concordanza positiva più alta.
    observed: >-
      I cut-off ricavati dai dati sono valori osservati; tra quelli equivalenti è stato scelto quello con la concordanza
      positiva più alta.
  caution:
    tied_cutoffs: >-
      Per {names} più cut-off sono ugualmente validi. È stato usato quello con la concordanza positiva più alta.
  axis:
    recall: Richiamo (concordanza positiva)
  origin:
    equal_sensitivity_specificity: ricavato dai dati, per concordanze positiva e negativa uguali
    min_sensitivity: ricavato dai dati, per una concordanza positiva pari almeno a {target}
    min_specificity: ricavato dai dati, per una concordanza negativa pari almeno a {target}
