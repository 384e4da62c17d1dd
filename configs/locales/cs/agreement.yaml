# Agreement with a comparator: the messages that would otherwise speak of sensitivity and specificity.

agreement:
  methods:
    mcnemar: >-
      Pozitivní a~negativní shody byly porovnány McNemarovým exaktním testem {@mcnemar1947}, s~Newcombeovými intervaly
      pro párové rozdíly {@newcombe1998paired}.
    rule:
      youden: >-
        Prahové hodnoty odvozené z~dat maximalizují Youdenův index, tj. pozitivní shoda + negativní shoda − 1
        {@youden1950}.
      closest_to_corner: Práh „nejblíže rohu“ má nejmenší vzdálenost od dokonalé shody {@perkins2006}.
      equal_sensitivity_specificity: Práh pro stejnou pozitivní a~negativní shodu minimalizuje jejich rozdíl.
      min_sensitivity: >-
        Práh pro cílovou pozitivní shodu má nejvyšší negativní shodu z~těch, které jí dosahují, bez interpolace.
      min_specificity: >-
        Práh pro cílovou negativní shodu má nejvyšší pozitivní shodu z~těch, které jí dosahují, bez interpolace.
    midpoints: >-
      Prahy odvozené z~dat leží uprostřed mezi sousedními hodnotami; ze stejně dobrých byl použit ten s~nejvyšší
      pozitivní shodou.
    observed: >-
      Prahy odvozené z~dat jsou pozorované hodnoty; ze stejně dobrých byl použit ten s~nejvyšší pozitivní shodou.
  caution:
    tied_cutoffs: "{names}: několik prahových hodnot je stejně dobrých. Použita byla ta s~nejvyšší pozitivní shodou."
  axis:
    recall: Úplnost (pozitivní shoda)
  origin:
    equal_sensitivity_specificity: práh odvozený z~dat pro stejnou pozitivní a~negativní shodu
    min_sensitivity: práh odvozený z~dat pro pozitivní shodu alespoň {target}
    min_specificity: práh odvozený z~dat pro negativní shodu alespoň {target}
