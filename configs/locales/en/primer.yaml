# How to read the report.

primer:
  table_head: Four kinds of result
  table: >-
    A test can be right in two ways and wrong in two. Of the {cases} patients with the condition, {test} found {tp}
    (true positives) and missed {fn} (false negatives). Of the {controls} without it, it cleared {tn} (true negatives)
    and raised a false alarm in {fp} (false positives). A 2~×~2 table holds these four counts.
  rates: >-
    Sensitivity is the share of patients with the condition who are found, here {sensitivity}. Specificity is the
    share of the others who are cleared, here {specificity}.
  predictive: >-
    A patient asks the opposite question: how far can this result be trusted? Here {ppv} of positive results and {npv}
    of negative ones were right. These predictive values change with how common the condition is.
  threshold_head: The moving threshold
  threshold: >-
    A measurement becomes a yes-or-no test only once a threshold is drawn. At the lenient threshold {lenient}, {marker}
    has a sensitivity of {lenient_sensitivity} and a specificity of {lenient_specificity}. At the strict threshold
    {strict}, they are {strict_sensitivity} and {strict_specificity}. Fewer missed patients are paid for with more false
    alarms, and the best bargain depends on which error does more harm.
  curve_head: The ROC curve
  curve: >-
    The ROC curve draws every threshold at once, with the share of patients found against the share of false alarms
    (Figure {figure}). A perfect test reaches the top left corner, and the area under its curve (AUC) is 1. A useless
    test follows the diagonal, with an area of 0.5. The area for {marker} is {auc}.
  interval_head: Intervals
  interval: >-
    Other patients would give somewhat different numbers. The {level} confidence interval in brackets shows the values
    that these data are compatible with; the fewer the patients, the wider it is.
  perfect: A perfect test
  useless: A useless test
  at_horizon: The examples below judge the markers {scope}. There, having the condition means having had the event by then.
  one_class: In the examples below, having the condition means belonging to the class “{name}”.

figures:
  primer:
    caption: A perfect, a useless and a real test
    note: Shading is the area under each curve.

clustered:
  primer:
    table: >-
      A test can be right in two ways and wrong in two. Of the {cases} units with the condition, {test} found {tp}
      (true positives) and missed {fn} (false negatives). Of the {controls} without it, it cleared {tn} (true negatives)
      and raised a false alarm in {fp} (false positives). One patient can have several units.
    rates: >-
      Sensitivity is the share of units with the condition that are found, here {sensitivity}. Specificity is the share
      of the others that are cleared, here {specificity}.

time_to_event:
  primer:
    table: >-
      A test such as {test} can be right in two ways and wrong in two. It finds a patient with the condition (a true
      positive) or misses one (a false negative); it clears a patient without it (a true negative) or raises a false
      alarm (a false positive). Patients who left follow-up early are represented by those who stayed.

agreement:
  primer:
    table: >-
      Two tests can agree in two ways and disagree in two. Of the comparator’s {cases} positive results, {test} agreed
      with {tp} and disagreed with {fn}. Of its {controls} negative results, it agreed with {tn} and disagreed with {fp}.
    rates: >-
      These shares are the positive percent agreement, here {sensitivity}, and the negative percent agreement, here
      {specificity}. Neither says which test is right.
    threshold: >-
      A measurement becomes a yes-or-no test only once a threshold is drawn. At the lenient threshold {lenient}, {marker}
      has a positive agreement of {lenient_sensitivity} and a negative agreement of {lenient_specificity}. At the strict
      threshold {strict}, they are {strict_sensitivity} and {strict_specificity}.
    curve: >-
      The ROC curve draws every threshold at once (Figure {figure}). A test that agrees perfectly reaches the top left
      corner, and the area under its curve (AUC) is 1. An unrelated test follows the diagonal, with an area of 0.5. The
      area for {marker} is {auc}.
