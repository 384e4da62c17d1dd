# Two designs at once. Each block settles the messages that both of its designs replace.

agreement+clustered:
  summary:
    question:
      one: How well does {tests} agree with the comparator test?
      other: How well do {tests} agree with the comparator test?
    patients: >-
      {patients}, with {n} units; {cases} units ({share}) were positive by the comparator and {controls} negative
  finding:
    at_cutoff: >-
      At the cut-off {rule}, {test} agreed with {tp} of the comparator’s {cases} positive results ({sensitivity}) and
      with {tn} of its {controls} negative ones ({specificity}).
  methods:
    proportions: Proportions have cluster-robust intervals {@rao1992}.
    mcnemar: Positive and negative agreement were compared by cluster-robust paired tests.
  primer:
    rates: >-
      These shares are the positive percent agreement, here {sensitivity}, and the negative percent agreement, here
      {specificity}. Neither says which test is right.
    table: >-
      Two tests can agree in two ways and disagree in two. Of the comparator’s {cases} positive results, {test} agreed
      with {tp} and disagreed with {fn}. Of its {controls} negative results, it agreed with {tn} and disagreed with
      {fp}. One patient can have several units.
    threshold: >-
      A measurement becomes a yes-or-no test only once a threshold is drawn. At the lenient threshold {lenient},
      {marker} has a positive agreement of {lenient_sensitivity} and a negative agreement of {lenient_specificity}. At
      the strict threshold {strict}, they are {strict_sensitivity} and {strict_specificity}.
    curve: >-
      The ROC curve draws every threshold at once (Figure {figure}). A test that agrees perfectly reaches the top left
      corner, and the area under its curve (AUC) is 1. An unrelated test follows the diagonal, with an area of 0.5. The
      area for {marker} is {auc}.

clustered+time_to_event:
  caution:
    small_sample_cases: >-
      The event was seen in only {n} of the units, so the estimates are imprecise. Read each with its interval.
    small_sample_controls: >-
      Only {n} of the units stayed free of the event, so late estimates are imprecise. Read each with its interval.
  comparisons:
    by_interval: Its interval and p allow for censoring and clustering. Wald’s p is what other software prints.
    omnibus: In the units that had every marker, the test that all AUCs are equal gave {result}.
  discrimination:
    note: >-
      The AUC is weighted for censoring and given with {method}; p tests it against 0.5. Both intervals allow for
      clustering. SE, standard error.
  finding:
    at_cutoff: At the cut-off {rule}, {test} had a sensitivity of {sensitivity} and a specificity of {specificity}.
    meaning_higher: >-
      That is, in {right} of {pairs} pairs of one unit with the event by then and one without, the first has the higher
      value.
    meaning_lower: >-
      That is, in {right} of {pairs} pairs of one unit with the event by then and one without, the first has the lower
      value.
  summary:
    question:
      one: How well does {tests} foretell which units will have the event?
      other: How well do {tests} foretell which units will have the event?
    question_many: How well do {n} markers foretell which units will have the event?
    patients: >-
      {patients}, with {n} units; {cases} units ({share}) had the event during follow-up and {controls} were censored
  methods:
    outcome: The event was {positive} in the column “{column}”.
    other_outcomes: Units with no status were excluded.
    auc: >-
      At each horizon, the cumulative/dynamic ROC curve set units with an event by then against those followed that long
      without one {@heagerty2000}, weighted by the inverse Kaplan–Meier probability of remaining uncensored {@uno2007}.
      The risk by then is the Kaplan–Meier estimate, with Wilson’s interval at the effective sample size.
    auc_interval:
      logit_score: >-
        The AUC’s interval takes the outer limits of a logit interval, with a standard error from its influence function
        {@blanche2013}, summed within each patient, and of Newcombe’s score interval {@newcombe2006}.
    band: >-
      The bands around the curves are pointwise intervals from {n} bootstrap resamples of whole patients, each weighted
      anew.
    delong: >-
      AUCs were compared in the units that had both markers, through their influence functions {@blanche2013}, summed
      within each patient.
    mcnemar: Sensitivities and specificities were compared by weighted, cluster-robust paired tests.
    omnibus: >-
      All markers were compared at once by Hotelling’s F test on their influence functions, summed within each patient,
      in the units that had every one.
    proportions: >-
      Proportions and ratios were weighted in the same way, and their intervals allow for that and for clustering.
    square_and_add: >-
      AUCs were compared in the units that had both markers. The interval of a difference squares and adds the two AUCs’
      own limits {@zou2008}, with the correlation of their influence functions {@blanche2013}, summed within each
      patient; p is the test that agrees with it.
    added_value: >-
      Coefficients have cluster-robust standard errors {@liang1986}, and added value was tested by a robust Wald test.
  participants:
    all: >-
      All {n} units of {patients} patients were analysed: {cases} had the event and {controls} were censored (Figure
      {figure}).
    split: >-
      Of {rows} rows in the data, {validation} were set aside as the validation set. The development set had {n} units
      of {patients} patients: {cases} had the event and {controls} were censored (Figure {figure}).
    some: >-
      Of {rows} rows in the data, {n} units of {patients} patients were analysed: {cases} had the event and {controls}
      were censored (Figure {figure}).
  primer:
    table: >-
      A test such as {test} can be right in two ways and wrong in two. It finds a unit with the condition (a true
      positive) or misses one (a false negative); it clears a unit without it (a true negative) or raises a false alarm
      (a false positive). Units that left follow-up early are represented by those that stayed.
  tables:
    mcnemar:
      note: >-
        Percentage points, the first minus the second, each at its first cut-off. Intervals and p allow for censoring
        and clustering.
    calibration:
      lead: >-
        Calibration asks whether, of 100 units with a risk of, say, 20%, 20 have the event by the horizon (Table
        {table}).
  validation:
    lead: >-
      The frozen cut-offs and models were applied to {n} other units: {cases} with the event during follow-up and
      {controls} without it.
  combination:
    lead: >-
      The model “{model}” was fitted on {cases} units with the event and {controls} censored ones (Table {table}). It
      gives the risk of an event by a horizon as 1 minus S to the power exp(L), with S from the table’s note and
  figures:
    calibration_plot:
      note: >-
        The curve is smoothed, and allows for censoring. Bars show the spread of risks in units with (upwards) and
        without (downwards) the event by the horizon.

clustered+competing:
  summary:
    patients: >-
      {patients}, with {n} units; {cases} units ({share}) had the event during follow-up; the other {controls} had a
      competing event or were censored
  participants:
    all: >-
      All {n} units of {patients} patients were analysed: {cases} had the event, {competing} had a competing event and
      {controls} were censored (Figure {figure}).
    split: >-
      Of {rows} rows in the data, {validation} were set aside as the validation set. The development set had {n} units
      of {patients} patients: {cases} had the event, {competing} had a competing event and {controls} were censored
      (Figure {figure}).
    some: >-
      Of {rows} rows in the data, {n} units of {patients} patients were analysed: {cases} had the event, {competing} had
      a competing event and {controls} were censored (Figure {figure}).
  methods:
    outcome: >-
      The event was {positive} in the column “{column}”. Units with {competing} had a competing event, which rules it
      out.
    auc: >-
      At each horizon, the cumulative/dynamic ROC curve set units with the event by then against all others, including
      those with a competing event {@blanche2013}, weighted by the inverse Kaplan–Meier probability of remaining
      uncensored {@uno2007}. The risk by then is the Aalen–Johansen estimate {@aalen1978}, with Wilson’s interval at the
      effective sample size.
    fit:
      cox: >-
        Cause-specific Cox regressions ({models}) of the event and of the competing event were fitted with Efron’s
        method for ties {@cox1972}. A unit’s score was the absolute risk that the pair gives {@benichou1990}, and
        comparisons tested added value in both at once.
  tables:
    follow_up:
      lead: >-
        At each horizon, cases are the units whose event has come. Controls are those still at risk and those that have
        had a competing event (Table {table}).
      note: >-
        Units censored before a horizon are neither; the others are weighted to stand for them. The risk is the
        Aalen–Johansen estimate, which allows for competing events.
    concordance:
      note: >-
        The count of events and Harrell’s C cover all follow-up. Uno’s C covers events {by_then}, and is weighted for
        censoring. In both, a unit with a competing event counts as never having the event (Wolbers’s definition).
  combination:
    lead: >-
      The model “{model}” was fitted on {cases} units with the event and {controls} without it (Table {table}). The
      event’s hazard is the baseline hazard times exp(L). The risk by a horizon combines it with the hazard of the
      competing event, and so does not follow from L alone. Here
  prognosis:
    methods:
      concordance: >-
        Concordance was measured by Harrell’s C over all follow-up {@harrell1996}, and by Uno’s C up to the last horizon
        {@uno2011}; a unit with a competing event counted as never having the event {@wolbers2014}.
