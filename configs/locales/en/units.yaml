# Clustered data: the messages that would otherwise count units as patients.

clustered:
  column:
    measured: Units
    set: Units
  finding:
    overall_meaning: >-
      The overall AUC is the share of pairs of units from two different classes that are put in the right order,
      averaged over the pairs of classes.
    model_unvalidated: >-
      The model “{model}” had an AUC of {apparent} in the units it was fitted on. There were too few patients for
      cross-validation.
  methods:
    rule:
      max_accuracy: A cut-off for the greatest accuracy classifies the most units rightly.
    outcome: >-
      Cases, the units with the target condition, had {positive} in the column “{column}”; controls had {negative}.
    other_outcomes: Units with any other value, or none, were excluded.
    nothing_missing: No test result was missing among the units analysed.
    complete_cases: Only units with a result for every marker were analysed.
    available_cases: >-
      Each marker was analysed in all units that had a result for it, and each comparison or model in those that had all
      of its markers. No value was imputed.
    censoring: >-
      Units with {negative} counted as censored. Censoring was assumed to be independent of the markers and of the
      outcome: units whose follow-up ended early had the same prospects as those that stayed.
  tables:
    cutoff_pairs:
      lead: Two cut-offs sort the units into all three classes at once (Table {table}).
    mcnemar:
      lead: Table {table} compares the tests at their cut-offs, in the units that had both.
    follow_up:
      lead: >-
        At each horizon, cases are the units whose event has come, and controls those followed that long without it
        (Table {table}).
      note: >-
        Units censored before a horizon are neither; the others are weighted to stand for them. The risk is the
        Kaplan–Meier estimate.
    calibration:
      lead: Calibration asks whether a risk of, say, 20% comes true in 20 of 100 units (Table {table}).
    concordance:
      lead: >-
        The concordance (C) is the chance that, of two units, the one whose event comes first had the worse result: 0.5
        is a coin toss, and 1 a perfect order (Table {table}).
    concordance_differences:
      note: Each difference is the first minus the second, among the units that have both.
    net_benefit:
      note: Net true positives for each unit; treating none gives 0. A gain is on the same patients and folds.
  figures:
    precision_recall:
      lead: Precision, the share of positive results that are right, usually falls as more cases are found ({where}).
    calibration_plot:
      note: >-
        The curve is smoothed. Bars show the spread of risks in units with (upwards) and without (downwards) the
        condition.
    model:
      note: The model’s curve is apparent. Each marker’s curve uses all units that have its result.
    risk_groups:
      lead: Each cut-off parts the units into two groups, whose risks can be followed over time ({where}).
  participants:
    baseline: Table {table} describes the units.
    classes: Figure {figure} shows how the {n} units analysed divide among the classes.
  summary:
    question:
      one: How well does {tests} tell units with the condition from those without it?
      other: How well do {tests} tell units with the condition from those without it?
    question_many: How well do {n} markers tell units with the condition from those without it?
  caution:
    identical_ranks: >-
      In {names}, both markers order the units with the condition against those without it in the same way. The AUCs are
      equal, and there is nothing to test.
    one_result: Every unit has the same test result for {names}, so one predictive value and some ratios do not exist.
    constant_marker: >-
      Every unit has the same value of {names}, so it cannot tell any apart. No interval or p value is given.
    many_missing: >-
      More than a tenth of the units have no result for {names}. If they differ from the others, the estimates are
      biased.
    subgroup_missing: Some units have no value of {names}. They count in the whole cohort, but in no subgroup.
    small_validation: One group of the validation set has under 30 units, so its estimates are imprecise.
  primer:
    threshold: >-
      A measurement becomes a yes-or-no test only once a threshold is drawn. At the lenient threshold {lenient},
      {marker} has a sensitivity of {lenient_sensitivity} and a specificity of {lenient_specificity}. At the strict
      threshold {strict}, they are {strict_sensitivity} and {strict_specificity}. Fewer missed cases are paid for with
      more false alarms, and the best bargain depends on which error does more harm.
    curve: >-
      The ROC curve draws every threshold at once, with the share of cases found against the share of false alarms
      (Figure {figure}). A perfect test reaches the top left corner, and the area under its curve (AUC) is 1. A useless
      test follows the diagonal, with an area of 0.5. The area for {marker} is {auc}.
  horizons:
    no_competing_event: No unit of the model “{model}” had a competing event, so its hazard is taken as zero.
    competing_model: >-
      A unit’s risk also depends on how soon a competing event is likely to come. Table {table} gives the Cox regression
      of that event on the predictors of “{model}” (competing events: {n}).
  validation:
    lead: >-
      The frozen cut-offs and models were applied to {n} other units: {cases} with the condition and {controls} without
      it.
  combination:
    lead: >-
      The model “{model}” was fitted on {cases} cases and {controls} controls (Table {table}). It gives a unit’s risk of
      having the condition as 1~/~(1~+~exp(−L)), where
  prognosis:
    methods:
      differences: Differences in concordance were tested on the units that had both results.
    number_at_risk: Number at risk
