# Agreement with a comparator: the messages that would otherwise speak of sensitivity and specificity.

agreement:
  methods:
    mcnemar: >-
      Positive and negative agreement were compared by McNemar’s exact test {@mcnemar1947}, with Newcombe’s intervals
      for paired differences {@newcombe1998paired}.
    rule:
      youden: Data-driven cut-offs maximise Youden’s index, positive + negative agreement − 1 {@youden1950}.
      closest_to_corner: A cut-off “closest to the corner” lies nearest to perfect agreement {@perkins2006}.
      equal_sensitivity_specificity: >-
        A cut-off for equal positive and negative agreement makes their difference smallest.
      min_sensitivity: >-
        A cut-off for a target positive agreement has the highest negative agreement of those that reach it, without
        interpolation.
      min_specificity: >-
        A cut-off for a target negative agreement has the highest positive agreement of those that reach it, without
        interpolation.
    midpoints: >-
      Data-driven cut-offs lie midway between neighbouring values; of equally good ones, the one with the highest
      positive agreement was used.
    observed: >-
      Data-driven cut-offs are observed values; of equally good ones, the one with the highest positive agreement was
      used.
  caution:
    tied_cutoffs: Several cut-offs are equally good for {names}. The one with the highest positive agreement was used.
  axis:
    recall: Recall (positive agreement)
  origin:
    equal_sensitivity_specificity: data-driven, for equal positive and negative agreement
    min_sensitivity: data-driven, for a positive agreement of at least {target}
    min_specificity: data-driven, for a negative agreement of at least {target}
