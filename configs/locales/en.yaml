# All wording of the report.
#   {name} is filled in; {@source} cites an entry of references.yaml; ~ is a space at which no line breaks.
#   Any message may use {level} ("95%") and {ci} ("95% CI").
#   A message with plural forms (one, few, many, other) follows a count, which it prints as {n}.

code_page: cp1252 # of text files that Windows saves in this language
list_style: en_GB # the Babel locale whose way of listing "a, b and c" is followed

number:
  percent: "{value}%"
  span: "{low} to {high}"
  ci: "{percentage}%~CI"
  estimate: "{value} ({ci} {limits})"

common:
  others: {one: "{n} other", other: "{n} others"}
  quoted: "“{text}”"
  figures: {one: "Figure {numbers}", other: "Figures {numbers}"}

document:
  title: ROC analysis

writer:
  kind: Diagnostic accuracy report
  table: Table
  figure: Figure
  contents: Contents
  lower_limit: lower limit
  upper_limit: upper limit
  detail: detail
  page: p.
  continued: continued

section:
  summary: Summary
  primer: How to read this report
  methods: Methods
  participants: Participants
  discrimination: Discrimination
  cutoffs: Cut-offs
  accuracy: Accuracy
  comparisons: Comparisons
  combination: Combination
  clinical_use: Clinical use
  coordinates: Coordinates of the ROC curves
  stard: STARD 2015 checklist
  provenance: Provenance
  claims: Audit of printed figures
  calibration: Calibration
  horizons: Results over time
  classes: Several classes
  subgroups: Subgroups
  validation: External validation
  screen: Screen of all markers

measure:
  sensitivity: Sensitivity
  specificity: Specificity
  false_negative_rate: False-negative rate
  false_positive_rate: False-positive rate
  ppv: Positive predictive value
  npv: Negative predictive value
  accuracy: Accuracy
  lr_positive: Positive likelihood ratio
  lr_negative: Negative likelihood ratio
  odds_ratio: Diagnostic odds ratio
  youden: Youden’s index

measure_short:
  sensitivity: Sensitivity
  specificity: Specificity
  ppv: PPV
  npv: NPV

grade:
  not_informative: Not informative
  low: Low
  moderate: Moderate
  high: High
  perfect: Perfect
  fair: Fair
  good: Good
  very_good: Very good
  excellent: Excellent

auc_method:
  logit_score: the outer limits of the logit and score intervals
  logit: the logit interval
  score: Newcombe’s score interval
  wald: the Wald interval
  hanley_mcneil: Hanley and McNeil’s interval
  bootstrap: a percentile bootstrap interval

origin:
  prespecified: pre-specified
  youden: data-driven, by Youden’s index
  apparent: "{origin}; apparent"
  closest_to_corner: data-driven, closest to the corner
  equal_sensitivity_specificity: data-driven, for equal sensitivity and specificity
  max_accuracy: data-driven, for the greatest accuracy
  least_cost: data-driven, for the least cost
  min_sensitivity: data-driven, for a sensitivity of at least {target}
  min_specificity: data-driven, for a specificity of at least {target}

column:
  marker: Marker
  test: Test
  model: Model
  measure: Measure
  term: Term
  comparison: Comparison
  result: Test result
  cases: Cases
  controls: Controls
  cases_group: With the condition (n~=~{n})
  controls_group: Without the condition (n~=~{n})
  present: Condition present
  absent: Condition absent
  total: Total
  missing: Missing
  median: Median (quartiles)
  auc: AUC ({ci})
  apparent_auc: Apparent AUC ({ci})
  cv_auc: Cross-validated AUC (approximate {ci})
  first_auc: First AUC
  second_auc: Second AUC
  se: SE
  p: p
  p_adjusted: Holm’s p
  wald: Wald {ci}
  grade_swets: Accuracy (Swets)
  grade_wikiskripta: Grade (WikiSkripta)
  positive_if: Positive if
  positive_at: Positive if~{operator}
  positive_risk: Positive if risk~{operator}
  with_interval: "{measure} ({ci})"
  fraction: n/N
  estimate: Estimate ({ci})
  threshold_interval: "{ci} of the cut-off"
  apparent: Apparent
  corrected: Corrected ({ci})
  validated: Cross-validated
  difference: Difference ({ci})
  gain: Difference in AUC
  coefficient: Coefficient
  odds_ratio: Odds ratio ({ci})
  per: For each
  added_value: Added value,~p
  prevalence: Prevalence
  characteristic: Characteristic
  summary: Median (quartiles) or n~(%)
  item: Item
  topic: What to report
  status: Status
  where: Where, or the authors’ answer
  true_positives: Sensitivity (true~positives)
  false_positives: 1~−~specificity (false~positives)
  youden: Youden’s index
  address: Result
  printed: Printed
  computed: Computed
  verdict: Verdict
  partial: Partial AUC ({ci})
  standardised: Standardised ({ci})
  rule_out: Ruled out if
  rule_in: Ruled in if
  cases_inside: Cases inside
  controls_inside: Controls inside
  share_inside: All inside ({ci})
  likelihood_ratio: Likelihood ratio ({ci})
  indeterminate: Indeterminate
  worst_case: Worst case
  best_case: Best case
  one_sided_p: One-sided p
  non_inferiority: Non-inferiority
  bootstrap_auc: Bootstrap-corrected AUC
  bootstrap_slope: Bootstrap-corrected slope
  calibration_intercept: Intercept ({ci})
  slope: Slope ({ci})
  brier: Brier score ({ci})
  tp: Found (true~positives)
  fn: Missed (false~negatives)
  fp: False alarms (false~positives)
  tn: Cleared (true~negatives)
  net_benefit: Net benefit ({ci})
  treat_all: Treating all
  over_smaller: Gain
  horizon: Horizon
  events: Events so far
  censored: Censored before it
  at_risk: Still at risk
  class: Class
  measured: Patients
  subgroup: Subgroup
  own_cutoff: Its own cut-off
  set: Patients
  hand_till: Overall AUC ({ci})
  vus: Volume under the surface ({ci})
  second_class: Second class from
  third_class: Third class from
  called_rightly: "{name}, called rightly"
  rank: Rank
  fdr: FDR

note:
  abbreviations: AUC, area under the ROC curve; CI, confidence interval.
  predictive_abbreviations: CI, confidence interval; PPV and NPV, positive and negative predictive value.
  brackets: Brackets hold {level} confidence intervals.
  data_driven: "*~Cut-off chosen on these data."
  apparent_model: "†~Apparent: the model was fitted on the same patients."
  selection: Shown here are {n} of {total}; the following sections give all.

summary:
  term:
    question: Question
    condition: Target condition
    reference: Reference standard
    patients: Patients
  question:
    one: How well does {tests} tell patients with the condition from those without it?
    other: How well do {tests} tell patients with the condition from those without it?
  question_many: How well do {n} markers tell patients with the condition from those without it?
  patients: "{n}, of whom {cases} ({share}) had the condition and {controls} did not"
  pointer: See Table {table} and Figure {figure}.
  caption: Main results
  cases_and_controls: "{n}: {cases} with the condition and {controls} without it, sampled separately"
  question_classes: How well can the classes be told apart by {tests}?

finding:
  auc: "{marker} had an area under the ROC curve (AUC) of {auc}."
  highest_auc: "{marker} had the highest area under the ROC curve (AUC) of any single marker: {auc}."
  meaning_higher: >-
    That is, in {right} of {pairs} pairs of one patient with and one without the condition, the patient with it has
    the higher value.
  meaning_lower: >-
    That is, in {right} of {pairs} pairs of one patient with and one without the condition, the patient with it has
    the lower value.
  may_be_chance: The interval includes 0.5, which chance alone would give.
  at_cutoff: >-
    At the cut-off {rule}, {test} was positive in {tp} of {cases} patients with the condition (sensitivity
    {sensitivity}) and negative in {tn} of {controls} without it (specificity {specificity}).
  counts: >-
    {test} was positive in {tp} of {cases} patients with the condition (sensitivity {sensitivity}) and negative in
    {tn} of {controls} without it (specificity {specificity}).
  predictive: >-
    At this sample’s prevalence of {prevalence}, a positive result of {test} was right in {ppv} of patients, and a
    negative result in {npv}.
  pair_differs: "{first} had a higher AUC than {second} ({p})."
  pair_unclear: >-
    The data do not show a difference between the AUCs of {first} and {second} ({p}); nor does that show them to
    be equal.
  some_differ: >-
    The AUCs differed in {n} of the {total} comparisons, after allowing for their number.
  all_differ: The AUCs differed in all {total} comparisons, after allowing for their number.
  none_differ: >-
    None of the {total} comparisons showed a difference in AUC, after allowing for their number; nor
    does that show the markers to be equal.
  model: >-
    The model “{model}” had an AUC of {apparent} in the patients it was fitted on, and {validated} in
    cross-validation, which is the better guide to new patients.
  model_unvalidated: >-
    The model “{model}” had an AUC of {apparent} in the patients it was fitted on. They were too few for
    cross-validation.
  horizon: These results are for events {scope}.
  validation: In the {n} patients of the validation set, with nothing fitted again, the AUC of {score} was {auc}.
  overall: "{marker}: the overall area under the ROC curve (AUC) was {auc}."
  overall_meaning: >-
    The overall AUC is the share of pairs of patients from two different classes that are put in the right order,
    averaged over the pairs of classes.
  screen: >-
    Of the {total} markers screened, {above} had an AUC above 0.5 and {below} had an AUC below it, at a false-discovery
    rate of {rate}.
  selection: >-
    The top {top} averaged an AUC of {seen}, each taken in its own direction. Cross-validation puts what selection adds
    at {optimism}, so about {expected} is to be expected in new patients.

caution:
  auc_below_half: >-
    The AUC is below 0.5 for {names}. Unless that is chance, there are two likely causes: the opposite end of the
    scale points to the condition (the study’s “direction”), or the outcome is coded the wrong way round (its
    “positive”). Nothing was reversed.
  constant_marker: >-
    Every patient has the same value of {names}, so it cannot tell anyone apart. No interval or p value is given.
  too_few: One of the two groups has too few patients for {names}, so no interval or p value can be given.
  perfect_separation: >-
    The two groups do not overlap at all in {names}. That seldom holds in new patients: rely on the interval, and
    check that the diagnosis was made without knowing this result.
  interval_disagrees: >-
    Whether the AUC’s interval includes 0.5 depends on the method. The default method, which is more reliable in
    small samples, leads to the other conclusion for {names}.
  separation: >-
    In {names}, the markers sort some or all patients without error, so ordinary logistic regression has no
    solution. Firth’s method was used; the size of the odds ratios is very uncertain.
  small_sample_cases:
    one: Only {n} patient had the condition, so the estimates are imprecise. Read each with its interval.
    other: Only {n} patients had the condition, so the estimates are imprecise. Read each with its interval.
  small_sample_controls:
    one: Only {n} patient was free of the condition, so the estimates are imprecise. Read each with its interval.
    other: Only {n} patients were free of the condition, so the estimates are imprecise. Read each with its interval.
  data_driven_cutoff: >-
    A cut-off chosen on these data tends to do less well in new patients. Confirm it in another sample before
    clinical use.
  many_missing: >-
    More than a tenth of the patients have no result for {names}. If they differ from the others, the estimates are
    biased.
  one_group: >-
    The counts for {names} hold only patients with, or only patients without, the condition. Measures that need both
    groups cannot be given.
  sparse_model: >-
    For {names}, the smaller group has fewer than ten patients for each predictor, so the coefficients would vary
    widely from one sample to the next.
  one_result: >-
    Every patient has the same test result for {names}, so one predictive value and some ratios do not exist.
  tied_cutoffs: >-
    Several cut-offs are equally good for {names}. The most sensitive was used.
  identical_ranks: >-
    In {names}, both markers order the patients with the condition against those without it in the same way. The
    AUCs are equal, and there is nothing to test.
  no_variance: >-
    In {names}, the difference is the same for every patient, so it has no standard error and no test.
  detection_limit: >-
    Some results of {names} lie beyond the assay’s limits. They were kept, and ranked just beyond the limit.
  case_control: >-
    Cases and controls were sampled separately, so the sample’s prevalence means nothing. Measures that depend on it are
    withheld, or given at a stated prevalence. This design also tends to overstate accuracy.
  agreement: >-
    The comparison is with another test, not with a reference standard. The figures show agreement, not accuracy:
    where the two disagree, either may be wrong.
  indeterminate: >-
    Some results of {names} were indeterminate. The main measures leave them out, which flatters the test; best and
    worst cases are given too.
  open_limit: >-
    For {names}, there are too few patients to set both limits of a cut-off’s interval. A limit marked “open” could lie
    anywhere beyond the data.
  no_grey_zone: For {names}, the rule-out and rule-in cut-offs overlap, so there is no grey zone between them.
  no_binormal: No binormal curve could be fitted to {names}, since the two groups overlap too little or too simply.
  no_omnibus: >-
    The markers could not be tested all at once. Too few patients have all of them for a reliable test, or they rank the patients alike.
  extreme_risks: >-
    Some risks of {names} are exactly 0 or 1. They count in the Brier score, but have no log odds, and are left out of
    the intercept and slope.
  no_slope: No calibration slope exists for {names}, since the risks are all alike or part the two groups completely.
  small_validation: One group of the validation set has under 30 patients, so its estimates are imprecise.
  competing_events: >-
    More than one status counts as censored. If one of them is a competing event, such as death from another cause,
    risks come out too high, so predictive values are withheld.
  subgroup_missing: Some patients have no value of {names}. They count in the whole cohort, but in no subgroup.
  clusters_span_levels: >-
    Some patients have units in several levels of {names}, so the levels are not independent, and are not tested against
    one another.
  selected_markers: >-
    The markers shown in detail were picked as the best of many, which flatters their AUCs, intervals and cut-offs.
    Confirm them in new patients.
  untested_markers: Some markers are constant, or have too few results in a group. They are listed last, with no p value.
  selecting_model: >-
    The markers of {names} were selected on these data. Only the cross-validated figures allow for that; the apparent
    ones can be far too high.

methods:
  references: References
  head:
    participants: Data.
    discrimination: Discrimination.
    cutoffs: Cut-offs.
    accuracy: Measures of accuracy.
    comparisons: Comparisons.
    combination: Combination.
    software: Software.
    risks: Predicted risks and clinical use.
    parts: Further analyses.
  counts: The results of {tests} were given as the counts of a 2~×~2 table.
  outcome: Cases, the patients with the target condition, had {positive} in the column “{column}”; controls had {negative}.
  other_outcomes: Patients with any other value, or none, were excluded.
  reference: "The reference standard was: {reference}."
  nothing_missing: No test result was missing among the patients analysed.
  complete_cases: Only patients with a result for every marker were analysed.
  available_cases: >-
    Each marker was analysed in all patients who had a result for it, and each comparison or model in those who had
    all of its markers. No value was imputed.
  detection_limit: Results beyond an assay’s limits were ranked just below or above the limit.
  direction_higher: Higher values were taken to indicate the condition.
  direction_lower: Lower values were taken to indicate the condition.
  direction_mixed: Lower values of {markers}, and higher values of the other markers, were taken to indicate the condition.
  auc: >-
    The area under the empirical receiver operating characteristic (ROC) curve, the AUC, was computed by rank, with
    ties counted as one half {@hanley1982}.
  auc_interval:
    logit_score: >-
      Its interval takes the outer limits of a logit interval {@perme2019}, with DeLong’s standard error
      {@delong1988}, and of Newcombe’s score interval {@newcombe2006}; the p value against 0.5 is the larger of the
      two methods’.
    logit: >-
      Its interval and the test against 0.5 were computed on the logit scale {@perme2019}, with DeLong’s standard
      error {@delong1988}.
    score: Its interval and the test against 0.5 follow Newcombe’s score method {@newcombe2006}.
    wald: Its interval and the test against 0.5 use the normal approximation, with DeLong’s standard error {@delong1988}.
    hanley_mcneil: >-
      Its interval and the test against 0.5 use the normal approximation, with Hanley and McNeil’s distribution-free
      standard error {@hanley1982}.
    bootstrap: Its interval and the test against 0.5 come from the percentiles of a stratified bootstrap.
  zero_se: Where the standard error was zero, Newcombe’s score interval {@newcombe2006} was used.
  band: >-
    The bands around the curves are pointwise intervals from {n} bootstrap resamples, stratified by outcome, and
    never narrower than Wilson’s.
  grade:
    swets: Verbal grades follow the scale of Swets {@swets1988}, as D’Arrigo and colleagues give it {@darrigo2011}.
    wikiskripta: Verbal grades follow the scale of WikiSkripta {@wikiskripta}.
  prespecified: Cut-offs called pre-specified were given with the study, and not derived in this analysis.
  rule:
    youden: Data-driven cut-offs maximise Youden’s index, sensitivity + specificity − 1 {@youden1950}.
    closest_to_corner: A cut-off “closest to the corner” lies nearest to perfect sensitivity and specificity {@perkins2006}.
    equal_sensitivity_specificity: A cut-off for equal sensitivity and specificity makes their difference smallest.
    max_accuracy: A cut-off for the greatest accuracy classifies the most patients rightly.
    least_cost: A cut-off for the least cost minimises the expected cost of errors.
    min_sensitivity: A cut-off for a target sensitivity is the most specific one that reaches it, without interpolation.
    min_specificity: A cut-off for a target specificity is the most sensitive one that reaches it, without interpolation.
  midpoints: Data-driven cut-offs lie midway between neighbouring values; of equally good ones, the most sensitive was used.
  optimism: >-
    A marker’s cut-off was chosen again in each of the {n} resamples, which gave its interval and
    Harrell’s correction of its measures for optimism {@harrell1996}.
  proportions: >-
    Proportions have Wilson’s score intervals {@wilson1927}, with a Poisson limit beside a single event; they were
    combined for Youden’s index {@newcombe1998}.
  ratios:
    log: Likelihood ratios and odds ratios have intervals by the log method {@simel1991}.
    score: Where a cell was empty, ratios have score intervals {@koopman1984@cornfield1956}.
  bayes: Predictive values at other prevalences follow from Bayes’ theorem.
  bayes_intervals: >-
    Predictive values at other prevalences follow from Bayes’ theorem, applied to the likelihood ratios and their
    limits {@mercaldo2007}.
  delong: AUCs were compared in the patients who had both markers, by DeLong’s paired test {@delong1988}.
  holm: The p values were adjusted for the number of comparisons by Holm’s method {@holm1979}.
  fit:
    ml: Logistic regression ({models}) was fitted by maximum likelihood.
    firth: >-
      Logistic regression ({models}) was fitted by Firth’s penalised likelihood {@firth1993}, and the intercept was
      then fitted again so that the mean risk equals the prevalence {@puhr2017}.
    cox: Cox regression ({models}) was fitted with Efron’s method for ties {@cox1972}.
  automatic_log: >-
    A marker entered as its natural logarithm where its skewness was above 1 and the logarithm reduced it; the outcome
    played no part in this choice.
  limits_in_models: In models, a result below a limit took half the limit, and one above a limit took the limit.
  added_value: >-
    Added value was tested by likelihood ratio, because DeLong’s test does not hold between a fitted model and its own
    markers {@demler2012}.
  cross_validation: >-
    The AUC was cross-validated by {n} repeats of stratified {folds}-fold cross-validation, and averaged over the folds.
  confidence: Confidence intervals (CI) are at the {level} level, and tests are two-sided.
  software: The analysis was done with rocreport~{version}.
  software_seeded: The analysis was done with rocreport~{version}, with the random seed {seed}.
  case_control: Cases and controls were sampled separately, so no measure uses the sample’s prevalence.
  agreement: The comparator was not a reference standard, so results are given as percent agreement {@fda2007}.
  indeterminate: >-
    Indeterminate results were left out of the main analysis, then all counted as right (best case) and as wrong (worst
    case).
  partial_auc: Partial areas are given raw and as McClish standardised them {@mcclish1989}.
  binormal: Binormal curves were fitted to the ranks by maximum likelihood {@metz1998}.
  precision_recall: Average precision was summed step by step, without interpolation {@boyd2013}.
  costs: A false negative cost {missed} and a false positive {alarm}, at the sample’s prevalence.
  costs_at: A false negative cost {missed} and a false positive {alarm}, at a prevalence of {prevalence}.
  observed: Data-driven cut-offs are observed values; of equally good ones, the most sensitive was used.
  binned: >-
    Where a curve had many thousands of distinct values, the resamples were drawn as counts in narrow bins of rank.
  held_fixed: >-
    The cut-offs of {models} were chosen again in each of {n} resamples and corrected for optimism {@harrell1996}, with
    the coefficients held fixed, since so large a sample leaves them next to no optimism.
  model_optimism: A model’s cut-offs were corrected for optimism by fitting it again in each of {n} resamples {@harrell1996}.
  order_statistics: A cut-off for a target is a quantile, and its limits are binomial order statistics.
  grey_zone: The grey zone holds the results between the rule-out and the rule-in cut-off {@coste2003}.
  intervals: An interval’s likelihood ratio is its share of the cases divided by its share of the controls.
  exact: Proportions have Clopper and Pearson’s exact intervals {@clopper1934}.
  omnibus: All markers were compared at once by DeLong’s χ² test {@delong1988}, in the patients who had every one.
  venkatraman: Whole curves were compared by Venkatraman and Begg’s test {@venkatraman1996}, with {n} permutations.
  non_inferiority: Non-inferiority was shown where the lower limit of the difference in AUC lay above −{margin}.
  mcnemar: >-
    Sensitivities and specificities were compared by McNemar’s exact test {@mcnemar1947}, with Newcombe’s intervals for
    paired differences {@newcombe1998paired}.
  automatic_logit: A predicted risk entered as its logit.
  covariates: A model with covariates was compared with one of the covariates alone, on the same patients and folds.
  bootstrap_validation: Models were also validated by Harrell’s bootstrap, with {n} resamples {@harrell1996}.
  calibration: >-
    Calibration was assessed by logistic regression of the outcome on the log odds of risk {@vancalster2016}, by a smooth
    curve, and by Brier’s score {@brier1950}.
  net_benefit: Net benefit weighs false against true positives by the odds of the risk threshold {@vickers2006}.
  held_out_risks: For a model, each patient’s risk was the mean of those predicted by the folds that left that patient out.
  nomogram: Post-test probabilities are drawn on Fagan’s nomogram {@fagan1975}.
  per_thousand: Counts per 1000 patients follow from sensitivity, specificity and prevalence.
  classes: The column “{column}” gave the classes {classes}, in that order.
  clusters: >-
    A patient could contribute several units. Counts refer to units; intervals allow for their correlation, or are not
    given, and resampling and cross-validation kept each patient’s units together.
  counted: Each row of the data stood for a stated number of patients.
  class_pairs: >-
    Each class was set against the rest, the first with the direction reversed, and each later class against each
    earlier one. The overall AUC is the mean over pairs of classes {@hand2001}.
  vus: >-
    The volume under the ROC surface {@nakas2004} was computed by rank, and a pair of cut-offs was chosen to maximise the
    sum of the three shares called rightly {@nakas2010}.
  subgroups: >-
    The analysis was repeated in each subgroup, at the whole cohort’s cut-offs, and the subgroups’ AUCs were compared by
    a χ² test. The covariate-adjusted ROC curve ranks each case among the controls of its own subgroup {@janes2009}.
  validation: Cut-offs and model coefficients were frozen on the development data, and applied unchanged to the validation set.
  screen: >-
    All markers were ranked by the p value of their AUC, in either direction and with none reversed, and false-discovery
    rates were computed by Benjamini and Hochberg’s method {@benjamini1995}. The optimism of the top markers was
    estimated by selecting them again in each fold of a repeated cross-validation.
  selecting: >-
    A selecting model kept the markers whose AUCs lay farthest from 0.5, among those with no missing value, and selected
    them again inside each fold.
  uncorrected: The cut-offs of {names} were not corrected for optimism.

participants:
  all: >-
    All {n} patients in the data were analysed: {cases} with the condition and {controls} without it (Figure {figure}).
  some: >-
    Of {rows} rows in the data, {n} were analysed: {cases} with the condition and {controls} without it (Figure
    {figure}).
  pointer:
    one: Table {table} and Figure {figure} show the results in each group.
    other: Table {table} and Figures {figure} show the results in each group.
  caption: Markers by outcome
  range: range {span}
  note: Missing is the number of patients with no result.
  levels_note: Graded results are given as number (percentage).
  baseline: Table {table} describes the patients.
  baseline_caption: Baseline characteristics by outcome
  classes: Figure {figure} shows how the {n} patients analysed divide among the classes.
  table_pointer: Table {table} shows the results in each group.

flow:
  rows: "Rows in the data: {n}"
  all_analysed: "Patients, all analysed: {n}"
  excluded: "Excluded: {n}"
  missing_outcome: "No reference result: {n}"
  other_outcome: "Another outcome: {n}"
  hidden: "Hidden in the workbook: {n}"
  incomplete: "A marker missing: {n}"
  analysed: "Analysed: {n}"
  no_result: "No test result: {n}"
  with_result: "With a test result: {n}"
  positive: "Test positive: {n}"
  negative: "Test negative: {n}"
  cases: "Condition present: {n}"
  controls: "Condition absent: {n}"
  tp: true positives
  fp: false positives
  fn: false negatives
  tn: true negatives
  indeterminate: "Of these, indeterminate: {n}"
  counted: "Patients in the data: {n}"
  missing_time: "No follow-up time: {n}"
  validation: "Kept for validation: {n}"

discrimination:
  lead:
    one: Table {table} gives the area under each curve, and Figure {figure} the curves.
    other: Table {table} gives the area under each curve, and Figures {figure} the curves.
  meaning: An AUC of 1 would part the two groups perfectly; 0.5 is no better than tossing a coin.
  one_above: The marker’s interval lies wholly above 0.5.
  all_above: The interval lies wholly above 0.5 for every marker.
  some_above: The interval lies wholly above 0.5 for {n} of the {total} markers.
  caption: Area under the ROC curve
  note: >-
    Cases have the condition and controls do not. The AUC is given with {method}, and p tests it against 0.5. The
    Wald interval with DeLong’s standard error is what most other software prints. SE, standard error.
  scale:
    swets: >-
      Swets’s scale: 0.5, not informative; up to 0.7, low; up to 0.9, moderate; under 1, high; 1, perfect.
    wikiskripta: >-
      WikiSkripta’s scale: 0.50 to 0.75, fair; up to 0.92, good; up to 0.97, very good; up to 1, excellent.

cutoffs:
  lead:
    one: Table {counts} sets the test results against the reference standard, and Table {measures} gives the measures that follow.
    other: Table {counts} sets the test results against the reference standard, and Tables {measures} give the measures that follow.
  positive: Positive
  negative: Negative
  total: Total
  open: open
  counts_caption: Test results against the reference standard
  counts_note: Numbers are patients.
  measures_caption: Measures of diagnostic accuracy
  rates_caption: Sensitivity, specificity and error rates
  predictive_caption: Predictive values and accuracy
  ratios_caption: Likelihood ratios, odds ratio and Youden’s index
  predictive_note: Predictive values and accuracy hold only at this sample’s prevalence.
  optimism: >-
    Table {table} shows how far each data-driven cut-off could move in another sample, and how much of its apparent
    performance may come from having been chosen here.
  corrected_caption: Data-driven cut-offs, corrected for optimism
  corrected_note: The correction removes most of the optimism, but not all of it.
  tradeoff:
    one: Moving a threshold trades sensitivity for specificity (Figure {figure}).
    other: Moving a threshold trades sensitivity for specificity (Figures {figure}).
  refit_note: Each model was fitted again in each resample.

comparisons:
  pair: "{first} vs {second}"
  lead: Table {table} compares the markers in pairs.
  caption: Differences between AUCs
  note: >-
    Each comparison uses the patients who have both results. The difference is the first AUC minus the second, and p
    is from DeLong’s paired test.
  forest:
    one: Figure {figure} sets the AUCs side by side.
    other: Figures {figure} set the AUCs side by side.
  none: No differences between markers were tested.
  omnibus: >-
    In the {n} patients who had every marker, the test that all AUCs are equal gave χ²~=~{statistic} (degrees of
    freedom, {df}; {p}).
  shown: Shown
  not_shown: Not shown

combination:
  lead: >-
    The model “{model}” was fitted on {cases} cases and {controls} controls (Table {table}). It gives a patient’s risk
    of having the condition as 1~/~(1~+~exp(−L)), where
  equation: L~= {terms}
  caption: Coefficients and odds ratios of the model “{model}”
  intercept: Intercept
  doubling: doubling
  level: level
  units: {one: "{step}~unit", other: "{step}~units"}
  note:
    ml: >-
      Maximum likelihood, with Wald intervals. Added value is the likelihood-ratio test of the marker, given the others.
    firth: >-
      Firth’s penalised likelihood, with profile intervals. Added value is the penalised likelihood-ratio test of the
      marker, given the others.
    units: "Units: {units}."
    levels: "Coding of {marker}: {codes}."
    zero: A zero of {marker} enters as {value}.
    indicator: A term in square brackets is 1 where it holds, and 0 otherwise.
    certain: A risk of 1 for {marker} enters as {value}.
    cox: Cox regression, with Wald intervals. Added value is the likelihood-ratio test of the predictor, given the others.
    selected: No interval or test is given, since none would allow for the selection of the markers.
  performance: Performance
  validation: >-
    A model’s apparent AUC flatters it, since it is judged on the patients it was fitted on; cross-validation judges
    it on others (Table {table}).
  gain: Table {table} shows what is gained by combining.
  curves:
    one: Figure {figures} shows the model’s curve beside those of its markers.
    other: Figures {figures} show each model’s curve beside those of its markers.
  performance_caption: Apparent and cross-validated AUC
  cv_note: The cross-validated AUC has no exact interval, and no test is derived from it.
  gain_caption: Gain from combining markers
  gain_note: >-
    Each difference is the first minus the second, in the patients who have both; cross-validation used the same folds
    for both. Added value is the likelihood-ratio test of what the larger model adds; it is not a test of AUCs.
  delong_note: "For comparison with other software only, DeLong’s test gives these p values, row by row: {values}."
  untested_note: There is no valid test where neither contains the other.
  lead_case_control: >-
    The model “{model}” was fitted on {cases} cases and {controls} controls (Table {table}). Its intercept reflects how
    they were sampled, so 1~/~(1~+~exp(−L)) is a score, and no patient’s real risk. Here
  covariates_only: "{model}: covariates only"
  against: vs {level}

clinical_use:
  lead:
    one: Predictive values depend on how common the condition is among those tested (Figure {figure}).
    other: Predictive values depend on how common the condition is among those tested (Figures {figure}).
  meaning: The rarer it is, the less a positive result means, and the safer a negative one.
  stated: Table {table} gives them at the prevalences that the study states.
  caption: Predictive values at stated prevalences
  note: By Bayes’ theorem, assuming that sensitivity and specificity stay as they were in this sample.
  treat_all: Treat all
  treat_none: Treat none
  own_prevalence: "{value} (this sample)"
  threshold: Risk threshold {value}

coordinates:
  lead:
    one: Table {tables} lists the points of the curve. Each row is one possible threshold.
    other: Tables {tables} list the points of the curves. Each row is one possible threshold.
  caption: "{score}: coordinates of the ROC curve"
  model_caption: "{score}: coordinates of the apparent ROC curve"
  chosen: "*~Best cut-off by the study’s rule."
  prespecified: ‡~Classifies as a pre-specified cut-off does.
  thinned: "{n} of {total} thresholds are shown; all are in {file}."

slider:
  title: Move the threshold
  score: Marker
  threshold: Positive if
  reset: Back to the cut-off
  thinned: The slider stops at a selection of the thresholds.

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

stard:
  lead: >-
    Table {table} follows the STARD 2015 list for studies of diagnostic accuracy {@bossuyt2015}, in shortened words.
    Items marked open can be answered only by the authors.
  caption: STARD 2015 checklist
  status:
    reported: Reported
    partly: In part
    answered: Answered
    open: Open
  rest:
    12a: The authors should add the reason for each cut-off.
    "17": The authors should say which analyses were planned in advance.
    "19": The authors should add patients who never entered the data file.
  group:
    "1": Title and abstract
    "3": Introduction
    "5": Methods
    "19": Results
    "26": Discussion and other information
  item:
    "1": The title or abstract shows that accuracy was studied
    "2": A structured abstract
    "3": Background, and the test’s intended clinical role
    "4": Aims and hypotheses
    "5": Prospective or retrospective design
    "6": Who was eligible
    "7": How eligible patients were found
    "8": Setting, place and dates
    "9": Consecutive, random or convenience series
    10a: The test, described well enough to repeat it
    10b: The reference standard, described well enough to repeat it
    "11": Why this reference standard
    12a: The test’s cut-offs, their reasons, and whether they were set in advance
    12b: The same for the reference standard
    13a: What the test’s readers knew of the patient and the reference result
    13b: What the reference standard’s readers knew of the patient and the test
    "14": How accuracy was estimated and compared
    "15": What was done with indeterminate results
    "16": What was done with missing results
    "17": Analyses of how accuracy varies, planned or exploratory
    "18": The planned sample size and its basis
    "19": A flow diagram of the participants
    "20": Baseline characteristics
    21a: Severity of disease in those with the condition
    21b: Other diagnoses in those without it
    "22": Time and treatment between the test and the reference standard
    "23": Test results against the reference standard
    "24": Estimates of accuracy, with their precision
    "25": Harm from either test
    "26": Limitations, bias and generalisability
    "27": What follows for practice
    "28": Registry and registration number
    "29": Where to find the protocol
    "30": Funding, and the funders’ role

claims:
  totals: "Printed figures checked against the data: {n}. Agreeing: {agrees}; off by rounding: {rounding}; differing: {differs}."
  pointer: Table {table} lists them.
  caption: Printed figures beside those that the data give
  note: >-
    The printed digits set the precision. “Rounding” means that cutting off the further digits, or rounding twice,
    gives the printed figure.
  verdict: {agrees: Agrees, rounding: Rounding, differs: Differs}
  hint:
    method: The interval method “{name}” gives the printed figure.
    direction: The opposite direction gives the printed figure.
    address: The printed figure matches {name}.
    percentage: It agrees if it is a percentage.

calibration:
  intercept_note: The intercept is 0 if risks are right on average, and above 0 if they are too low.
  held_out_note: A model is judged on risks from cross-validation.

tables:
  partial_auc:
    lead: Table {table} looks only at the part of each curve that matters in practice.
    caption: Partial area under the ROC curve
    note: Standardised, 1 is a perfect test and 0.5 is chance.
  grey_zone:
    lead: Two cut-offs leave a grey zone, in which the test decides nothing (Table {table}).
    caption: Grey zone between ruling out and ruling in
    note: ""
  intervals:
    lead: A result says more than positive or negative (Table {table}).
    caption: Likelihood ratios for intervals of results
    note: A ratio above 1 makes the condition more likely, and one below 1 less likely.
  indeterminate:
    lead: Table {table} shows how far the indeterminate results could change the picture.
    caption: Best and worst cases for indeterminate results
    note: The best case counts them all as right, and the worst as wrong. Brackets hold {level} confidence intervals.
  non_inferiority:
    lead: Table {table} asks whether the first marker’s AUC is at most {margin} below the second’s.
    caption: Non-inferiority of AUCs
    note: It is shown where the whole interval lies above −{margin}. The p values are not adjusted for their number.
  venkatraman:
    lead: Curves that cross can differ although their areas are equal (Table {table}).
    caption: Differences between whole curves
    note: Venkatraman and Begg’s paired permutation test. The p values are not adjusted for their number.
  partial_differences:
    lead: Table {table} compares the partial areas.
    caption: Differences between partial AUCs
    note: Raw areas, the first minus the second. The p values are not adjusted for their number.
  mcnemar:
    lead: Table {table} compares the tests at their cut-offs, in the patients who had both.
    caption: Differences between two tests
    note: >-
      Percentage points, the first minus the second, each at its first cut-off; p is from McNemar’s exact test. Neither
      allows for a cut-off having been chosen on these data.
  calibration:
    lead: Calibration asks whether a risk of, say, 20% comes true in 20 of 100 patients (Table {table}).
    caption: Calibration of predicted risks
    note: The ideal slope is 1; a lower one means that risks are too extreme. A lower Brier score is better. Limits are left out where they would be unreliable.
  per_thousand:
    lead: Table {table} turns the percentages into patients.
    caption: Expected results for 1000 patients tested
    note: Numbers are rounded, and may not add up to 1000.
  net_benefit:
    lead: Table {table} gives the net benefit at the study’s thresholds.
    caption: Net benefit at stated risk thresholds
    note: Net true positives for each patient; treating none gives 0. A gain is on the same patients and folds.
  follow_up:
    lead: At each horizon, cases are the patients whose event has come, and controls those still followed beyond it (Table {table}).
    caption: Follow-up at each horizon
    note: Patients censored before a horizon are neither; the others are weighted to stand for them.
  overall:
    lead: Table {table} sums up each marker across all classes.
    caption: Discrimination across all classes
    note: Chance gives an overall AUC of 0.5 and, for three classes, a volume of 1/6.
  class_pairs:
    lead: Table {table} takes the classes two at a time.
    caption: AUC for each pair of classes
    note: The class named first counts as the cases.
  against_rest:
    lead: Table {table} sets each class against all the others.
    caption: AUC for each class against the rest
    note: For the first class the direction is reversed. A middle class can have an AUC near or under 0.5.
  class_cutoffs:
    lead: Table {table} gives a cut-off for each of these comparisons.
    caption: Cut-offs between classes
    note: The class named first counts as the cases.
  cutoff_pairs:
    lead: Two cut-offs sort the patients into all three classes at once (Table {table}).
    caption: Pairs of cut-offs for three classes
    note: Brackets hold {level} confidence intervals, which do not allow for the choice of cut-offs.
  class_comparisons:
    lead: Table {table} compares the markers.
    caption: Differences between the markers’ AUCs
    note: DeLong’s paired test, adjusted within each comparison of classes.
  subgroup_auc:
    lead: Table {table} gives the AUC in each subgroup. Small subgroups can differ widely by chance alone.
    caption: AUC by subgroup
    note: The p values are not adjusted for their number.
  subgroup_accuracy:
    lead: Table {table} applies the whole cohort’s cut-offs to each subgroup.
    caption: Accuracy by subgroup
    note: ""
  validation_auc:
    lead: Table {table} sets the two sets side by side.
    caption: AUC in development and validation
    note: ""
  validation_accuracy:
    lead: Table {table} shows how the frozen cut-offs fared.
    caption: Accuracy in development and validation
    note: ""
  ranking:
    lead: Table {table} lists the leading markers. The later sections describe the shaded ones.
    caption: Markers ranked by their evidence
    note: >-
      An AUC under 0.5 points the other way. FDR is the false-discovery rate at which the marker would be accepted. All
      markers are in {file}.

horizons:
  scope: by {time}
  scope_bare: by time {time}
  measures:
    one: Table {tables} gives the measures at the cut-offs, weighted for censoring.
    other: Tables {tables} give the measures at the cut-offs, weighted for censoring.
  baseline_survival: For events {scope}, S~=~{value}.

classes:
  against_rest: "{name} vs the rest"
  together: One marker for each class

subgroups:
  test: "(difference between subgroups: {p})"

validation:
  set: Validation
  development: Development
  lead: >-
    The frozen cut-offs and models were applied to {n} other patients: {cases} with the condition and {controls} without
    it.
  excluded: "Excluded from that set: {reasons}."

provenance:
  file: Data file
  read_as: Read as
  format:
    text: Text in {encoding}, separated by {delimiter}.
    workbook: The sheet “{sheet}” of a workbook.
    spss: An SPSS file, with its value labels and missing codes.
    stata: A Stata file, with its value labels and missing codes.
    sas: A SAS file, with its missing codes.
    parquet: A Parquet file.
    frame: A data frame in Python.
  delimiter: {",": commas, ";": semicolons, "\t": tabs}
  header: Column names in row {row}.
  skipped:
    one: Row {rows} is a title or heading, and was passed over.
    other: Rows {rows} are titles or headings, and were passed over.
  last_row: Read down to row {row}.
  decimal_comma: Decimal commas in {columns}.
  missing: "Also taken as missing: {codes}."
  missing_in: "Also taken as missing in {column}: {codes}."
  real: "Taken as results, not as codes: {codes}."
  real_in: "Taken as results, not as codes, in {column}: {codes}."
  recoded: "Recoded: {codes}."
  recoded_in: "Recoded in {column}: {codes}."
  read_as_other: "{text} as {reading}"
  hidden_rows:
    exclude: Hidden rows were excluded.
    include: Hidden rows were included.
  lead: >-
    The PDF carries the results, the manifest and the study as attachments, but not the data. With the data, the
    command “rocreport verify” makes this report again and compares the two.
  footer: Fingerprint {fingerprint}
  fingerprint: Fingerprint
  study: Study
  results: Results
  seed: Random seed
  software: Software
  hash: Its SHA-256

axis:
  sensitivity: Sensitivity
  false_positive_rate: 1 − specificity
  prevalence: Prevalence (%)
  ppv: PPV (%)
  npv: NPV (%)
  percent: Per cent
  present: Present
  absent: Absent
  log: log scale
  log_unit: "{unit}, log scale"
  recall: Recall (sensitivity)
  precision: Precision (PPV)
  predicted: Predicted risk
  observed: Observed proportion
  net_benefit: Net benefit
  risk_threshold: Risk threshold (%)
  pre_test: Before the test (%)
  ratio: Likelihood ratio
  post_test: After the test (%)
  time: Time
  auc: AUC
  markers: Markers
  strength: −log₁₀ p

figure:
  continued: "{caption}, continued"
  auc: AUC {auc}
  apparent_auc: Apparent AUC {auc}
  positive_if: Positive if {rule}
  rightly_classified: Rightly classified
  wrongly_classified: Wrongly classified
  sensitivity_line: Sensitivity (solid, in the marker’s colour)
  specificity_line: Specificity
  tp: TP {n}
  fp: FP {n}
  fn: FN {n}
  tn: TN {n}
  binormal: Binormal AUC {auc}; a~=~{a}, b~=~{b}
  precision: Average precision {value}
  apparent_precision: Apparent average precision {value}
  after_positive: Positive result
  after_negative: Negative result
  pre_test: From a probability of {value}
  adjusted: Adjusted AUC {auc}
  discovered: False-discovery rate under {rate}
  not_discovered: The others

figures:
  roc:
    caption: ROC curves
    note: >-
      The nearer a curve runs to the top left corner, the better the test; the diagonal is chance. Points mark the
      cut-offs, and brackets hold {level} confidence intervals.
  roc_leading:
    caption: ROC curves of the leading tests
    note: >-
      The nearer a curve runs to the top left corner, the better the test; the diagonal is chance. Points mark the
      cut-offs, and brackets hold {level} confidence intervals.
  roc_points:
    caption: Sensitivity against the false-positive rate
    note: >-
      The nearer a point lies to the top left corner, the better the test; the diagonal is chance. The cross shows the
      {level} confidence intervals.
  primer:
    caption: A perfect, a useless and a real test
    note: Shading is the area under each curve.
  flow:
    caption: Flow of participants
    note: The test shown is the study’s first marker, at its first cut-off.
  flow_outcome:
    caption: Flow of participants
    note: Every row of the data is accounted for.
  distributions:
    caption: Results of patients with the condition present and absent
    note: >-
      A dot is one patient; a bar is a share of its group. Dashed lines are cut-offs, and the counts refer to the one
      named. TP and FP, true and false positives; TN and FN, true and false negatives.
  curves:
    caption: ROC curves with their uncertainty
    note: Shading is the pointwise {level} bootstrap band, and points mark the cut-offs.
  curves_plain:
    caption: ROC curves
    note: Points mark the cut-offs, and brackets hold {level} confidence intervals.
  thresholds:
    caption: Sensitivity and specificity against the threshold
    note: Vertical lines are the cut-offs.
  forest:
    caption: AUC of each marker, from the highest down
    note: Lines are {level} confidence intervals. Overlapping intervals do not show that two markers are equal.
  model:
    caption: ROC curves of the model “{model}” and its markers
    note: The model’s curve is apparent. Each marker’s curve uses all patients who have its result.
  predictive_values:
    caption: Predictive values against prevalence
    note: The curves follow from Bayes’ theorem. Points mark this sample’s prevalence.
  binormal:
    lead: A binormal curve smooths the steps of the empirical one ({where}).
    caption: Binormal beside empirical ROC curves
    note: The thin black line is the binormal curve, with intercept a and slope b on the probit scale.
  precision_recall:
    lead: Precision, the share of positive results that are right, usually falls as more patients are found ({where}).
    caption: Precision-recall curves
    note: The level dashed line is the prevalence, which a useless test would give.
  calibration_plot:
    lead: Well-calibrated risks follow the diagonal ({where}).
    caption: Observed against predicted risk
    note: The curve is smoothed. Bars show the spread of risks in patients with (upwards) and without (downwards) the condition.
  nomogram:
    lead: A ruler laid from a patient’s probability before the test through the likelihood ratio gives the probability after it ({where}).
    caption: Fagan’s nomogram
    note: A ratio of zero or infinity has no line.
  decision_curve:
    lead: Acting on a predicted risk does good where its net benefit exceeds that of treating all and of treating none ({where}).
    caption: Decision curves
    note: The threshold is the risk from which one would treat. A model is judged on patients it was not fitted on.
  predictive_curves:
    caption: Predictive values against prevalence
    note: The curves follow from Bayes’ theorem.
  auc_over_time:
    lead: A marker can predict early and late events differently well ({where}).
    caption: AUC over time
    note: Shading is the pointwise {level} confidence interval, and points mark the horizons.
  class_curves:
    lead: Each pair of classes has its own curve ({where}).
    caption: ROC curves for each pair of classes
    note: The class named first counts as the cases.
  subgroup_forest:
    lead: The same AUCs are drawn side by side ({where}).
    caption: AUC in each subgroup
    note: Lines are {level} confidence intervals.
    models_note: A model’s AUC is apparent.
  adjusted:
    lead: The adjusted curve shows what a marker tells beyond the subgroup itself ({where}).
    caption: Covariate-adjusted ROC curves
    note: The thin grey line is the unadjusted curve.
    models_note: A model’s curve is apparent.
  validation_curves:
    lead: The curves of both sets can be compared by eye ({where}).
    caption: ROC curves in development and validation
    note: ""
    models_note: A model’s curve in the development set is apparent.
  overview:
    lead: Markers that carry no information gather around an AUC of 0.5 ({where}).
    caption: AUCs of all markers
    note: Left, how the AUCs are spread. Right, each against the strength of its evidence. The dashed line is chance.

# With `data.cluster`, these take the place of their namesakes above.
clustered:
  summary:
    patients: "{patients}, with {n} units; {cases} units ({share}) had the condition and {controls} did not"
    cases_and_controls: "{patients}, with {n} units: {cases} with the condition and {controls} without it, sampled separately"
  finding:
    meaning_higher: That is, in {right} of {pairs} pairs of one unit with and one without the condition, the unit with it has the higher value.
    meaning_lower: That is, in {right} of {pairs} pairs of one unit with and one without the condition, the unit with it has the lower value.
    at_cutoff: >-
      At the cut-off {rule}, {test} was positive in {tp} of {cases} units with the condition (sensitivity {sensitivity})
      and negative in {tn} of {controls} without it (specificity {specificity}).
    validation: In the {n} units of the validation set, with nothing fitted again, the AUC of {score} was {auc}.
  caution:
    small_sample_cases: The condition was present in only {n} of the units, so the estimates are imprecise. Read each with its interval.
    small_sample_controls: The condition was absent in only {n} of the units, so the estimates are imprecise. Read each with its interval.
  methods:
    auc_interval:
      logit: Its interval and the test against 0.5 were computed on the logit scale, with Obuchowski’s variance for clustered data {@obuchowski1997}.
    band: The bands around the curves are pointwise intervals from {n} bootstrap resamples of whole patients.
    proportions: Proportions and ratios have cluster-robust intervals {@rao1992}.
    delong: AUCs were compared in the units that had both markers, with Obuchowski’s covariance {@obuchowski1997}.
    omnibus: All markers were compared at once with the same covariance, in the units that had every one.
    mcnemar: Sensitivities and specificities were compared by cluster-robust paired tests.
    added_value: Coefficients have cluster-robust standard errors {@liang1986}, and added value was tested by a robust Wald test.
  participants:
    all: "All {n} units of {patients} patients were analysed: {cases} with the condition and {controls} without it (Figure {figure})."
    some: >-
      Of {rows} rows in the data, {n} units of {patients} patients were analysed: {cases} with the condition and
      {controls} without it (Figure {figure}).
    note: Numbers are units. Missing is the number with no result.
  flow:
    all_analysed: "Units, all analysed: {n}"
  discrimination:
    note: >-
      Cases are units with the condition, and controls units without it. The AUC is given with {method}, and p tests it
      against 0.5. Both intervals use Obuchowski’s standard error (SE) for clustered data.
  cutoffs:
    counts_note: Numbers are units.
  comparisons:
    note: Each comparison uses the units that have both results. The difference is the first AUC minus the second; p allows for clustering.
  combination:
    note:
      ml: Maximum likelihood, with cluster-robust intervals. Added value is the robust Wald test of the predictor, given the others.
      firth: Firth’s penalised likelihood, with cluster-robust intervals. Added value is the robust Wald test of the predictor.
    gain_note: >-
      Each difference is the first minus the second, in the units that have both; cross-validation used the same folds
      for both. Added value is the robust Wald test of what the larger model adds; it is not a test of AUCs.
  tables:
    mcnemar:
      note: Percentage points, the first minus the second, each at its first cut-off. Intervals and p allow for clustering.
  primer:
    table: >-
      A test can be right in two ways and wrong in two. Of the {cases} units with the condition, {test} found {tp}
      (true positives) and missed {fn} (false negatives). Of the {controls} without it, it cleared {tn} (true negatives)
      and raised a false alarm in {fp} (false positives). One patient can have several units.
    rates: >-
      Sensitivity is the share of units with the condition that are found, here {sensitivity}. Specificity is the share
      of the others that are cleared, here {specificity}.
  figures:
    distributions:
      caption: Results of units with the condition present and absent
      note: >-
        A dot is one unit; a bar is a share of its group. Dashed lines are cut-offs, and the counts refer to the one
        named. TP and FP, true and false positives; TN and FN, true and false negatives.

# With `outcome.time`, these take the place of their namesakes above.
time_to_event:
  column:
    cases_group: With the event (n~=~{n})
    controls_group: Censored (n~=~{n})
    cases: Events
    controls: At risk
    odds_ratio: Hazard ratio ({ci})
    cv_auc: Cross-validated AUC
  summary:
    question:
      one: How well does {tests} foretell who will have the event?
      other: How well do {tests} foretell who will have the event?
    question_many: How well do {n} markers foretell who will have the event?
    patients: "{n}, of whom {cases} ({share}) had the event during follow-up and {controls} were censored"
  finding:
    meaning_higher: That is, in {right} of {pairs} pairs of one patient with the event by then and one without, the first has the higher value.
    meaning_lower: That is, in {right} of {pairs} pairs of one patient with the event by then and one without, the first has the lower value.
    at_cutoff: At the cut-off {rule}, {test} had a sensitivity of {sensitivity} and a specificity of {specificity}.
  caution:
    small_sample_cases: The event was seen in only {n} of the patients, so the estimates are imprecise. Read each with its interval.
    small_sample_controls: Only {n} of the patients stayed free of the event, so late estimates are imprecise. Read each with its interval.
  methods:
    outcome: The event was {positive} in the column “{column}”. Patients with {negative} counted as censored.
    other_outcomes: Patients with no status were excluded.
    auc: >-
      At each horizon, the cumulative/dynamic ROC curve set patients with an event by then against those followed beyond
      it {@heagerty2000}, weighted by the inverse Kaplan–Meier probability of remaining uncensored {@uno2007}.
    auc_interval:
      logit_score: >-
        The AUC’s interval takes the outer limits of a logit interval, with a standard error from its influence function
        {@blanche2013}, and of Newcombe’s score interval {@newcombe2006}.
    band: The bands around the curves are pointwise intervals from {n} bootstrap resamples, each weighted anew.
    proportions: Proportions and ratios were weighted in the same way, and their intervals allow for it.
    delong: AUCs were compared in the patients who had both markers, through their influence functions {@blanche2013}.
    omnibus: All markers were compared at once in the same way, in the patients who had every one.
    mcnemar: Sensitivities and specificities were compared by weighted paired tests.
    added_value: Added value was tested by partial likelihood ratio.
  participants:
    all: "All {n} patients in the data were analysed: {cases} had the event and {controls} were censored (Figure {figure})."
    some: "Of {rows} rows in the data, {n} were analysed: {cases} had the event and {controls} were censored (Figure {figure})."
  flow:
    cases: "Event during follow-up: {n}"
    controls: "Censored: {n}"
  discrimination:
    note: >-
      The AUC is weighted for censoring and given with {method}; p tests it against 0.5. The Wald interval is what most
      other software prints. SE, standard error.
  comparisons:
    note: Each comparison uses the patients who have both results. The difference is the first AUC minus the second; p allows for censoring.
    omnibus: >-
      In the patients who had every marker, the test that all AUCs are equal gave χ²~=~{statistic} (degrees of freedom,
      {df}; {p}).
  combination:
    lead: >-
      The model “{model}” was fitted on {cases} patients with the event and {controls} censored ones (Table {table}). It
      gives the risk of an event by a horizon as 1 minus S to the power exp(L), with S from the table’s note and
    caption: Coefficients and hazard ratios of the model “{model}”
    intercept: Centring constant
    delong_note: "For comparison with other software only, a test of the two AUCs gives these p values, row by row: {values}."
  tables:
    mcnemar:
      note: Percentage points, the first minus the second, each at its first cut-off. Intervals and p allow for censoring.
  primer:
    table: >-
      A test such as {test} can be right in two ways and wrong in two. It finds a patient with the condition (a true
      positive) or misses one (a false negative); it clears a patient without it (a true negative) or raises a false
      alarm (a false positive). Patients who left follow-up early are represented by those who stayed.

# With `agreement: true`, these take the place of their namesakes above.
agreement:
  measure:
    sensitivity: Positive percent agreement
    specificity: Negative percent agreement
    accuracy: Overall percent agreement
  measure_short:
    sensitivity: Positive percent agreement
    specificity: Negative percent agreement
  section:
    accuracy: Agreement
  column:
    cases_group: Comparator positive (n~=~{n})
    controls_group: Comparator negative (n~=~{n})
    present: Comparator positive
    absent: Comparator negative
    true_positives: Positive agreement
    false_positives: 1~−~negative agreement
  summary:
    term: {question: Question, condition: Target condition, reference: Comparator, patients: Patients}
    question:
      one: How well does {tests} agree with the comparator test?
      other: How well do {tests} agree with the comparator test?
    patients: "{n}, of whom {cases} ({share}) were positive by the comparator and {controls} negative"
  finding:
    at_cutoff: >-
      At the cut-off {rule}, {test} agreed with {tp} of the comparator’s {cases} positive results ({sensitivity}) and
      with {tn} of its {controls} negative ones ({specificity}).
    counts: >-
      {test} agreed with {tp} of the comparator’s {cases} positive results ({sensitivity}) and with {tn} of its
      {controls} negative ones ({specificity}).
  methods:
    reference: "The comparator was: {reference}."
    proportions: Proportions have Wilson’s score intervals {@wilson1927}.
  flow:
    cases: "Comparator positive: {n}"
    controls: "Comparator negative: {n}"
    tp: agree
    fp: disagree
    fn: disagree
    tn: agree
  cutoffs:
    lead:
      one: Table {counts} sets the test results against the comparator’s, and Table {measures} gives the agreement.
      other: Table {counts} sets the test results against the comparator’s, and Tables {measures} give the agreement.
    tradeoff:
      one: Moving a threshold trades positive for negative agreement (Figure {figure}).
      other: Moving a threshold trades positive for negative agreement (Figures {figure}).
    counts_caption: Test results against the comparator
    measures_caption: Agreement with the comparator
    rates_caption: Positive and negative percent agreement
    predictive_caption: Overall percent agreement
  axis:
    sensitivity: Positive agreement
    false_positive_rate: 1 − negative agreement
  figure:
    sensitivity_line: Positive agreement (solid, in the marker’s colour)
    specificity_line: Negative agreement
  figures:
    thresholds:
      caption: Agreement against the threshold
      note: Vertical lines are the cut-offs.
    roc_points:
      caption: Agreement with the comparator
      note: The nearer a point lies to the top left corner, the closer the agreement. The cross shows the {level} confidence intervals.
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

plan:
  auc:
    aim: The study aims to show that the area under the ROC curve (AUC) exceeds {null}. The expected AUC is {auc}.
    logit_score: >-
      This will be concluded if the two-sided {ci} lies above {null}; its limits will be the outer ones of the logit
      interval {@perme2019} and Newcombe’s score interval {@newcombe2006}. The calculation uses Obuchowski’s binormal
      variance of the AUC {@obuchowski2004}.
    obuchowski: >-
      The calculation follows Obuchowski’s formula {@obuchowski2004}, for a two-sided test against {null} at a
      significance level of {alpha}.
  compare:
    aim: >-
      The study aims to detect a difference between the areas under the ROC curve (AUC) of two tests in the same
      patients. The expected AUCs are {first} and {second}, with a correlation of {correlation} between their estimates.
    test: >-
      They will be compared by DeLong’s paired test {@delong1988}, two-sided at a significance level of {alpha}. The
      calculation uses Obuchowski’s binormal variance of the AUC {@obuchowski2004}.
  power:
    target: The required power is {power}.
    reached: The expected power is then {power}.
  precision:
    aim:
      both: The study aims to estimate sensitivity and specificity, which are expected to be {sensitivity} and {specificity}.
      sensitivity: The study aims to estimate sensitivity, which is expected to be {sensitivity}.
      specificity: The study aims to estimate specificity, which is expected to be {specificity}.
    wilson: The calculation follows Buderer’s approach {@buderer1996}, with the {ci} by Wilson’s score method {@wilson1927}.
    exact: >-
      The calculation follows Buderer’s approach {@buderer1996}, with the {ci} by Clopper and Pearson’s exact method
      {@clopper1934}.
    buderer: The calculation follows Buderer’s formula {@buderer1996}, with the {ci} by the normal approximation.
    target: The half-width of an interval, in percentage points, should not exceed {margin}.
    reached:
      both: >-
        The expected half-width, in percentage points, is then {sensitivity} for sensitivity and {specificity} for
        specificity.
      sensitivity: The expected half-width, in percentage points, is then {sensitivity}.
      specificity: The expected half-width, in percentage points, is then {specificity}.
  needed:
    cohort: At a prevalence of {prevalence}, this takes {patients} evaluable patients (about {cases} cases and {controls} controls).
    groups: This takes {patients} evaluable patients ({cases} cases and {controls} controls).
  fixed:
    cohort: >-
      The study will have {patients} evaluable patients (about {cases} cases and {controls} controls, at a prevalence of
      {prevalence}).
    groups: The study will have {patients} evaluable patients ({cases} cases and {controls} controls).
  dropout: To allow for a drop-out of {dropout}, {enrolled} patients will be enrolled.
  floor: A minimum of {fewest} patients was set for each group.
  rough: With fewer than {fewest} patients in a group, the calculation is only a rough guide.
  pilot: "Taken from a pilot study: {values}."
  taken:
    auc: the AUC
    cv_auc: the cross-validated AUC
    first_auc: the first AUC
    second_auc: the second AUC
    correlation: the correlation
    sensitivity: the sensitivity
    specificity: the specificity
    corrected_sensitivity: the sensitivity corrected for optimism
    corrected_specificity: the specificity corrected for optimism
    prevalence: the prevalence
    ratio: the ratio of controls to cases
  figure:
    patients: Evaluable patients
    power: Power (%)
    margin: Half-width (percentage points)
    sensitivity: Sensitivity
    specificity: Specificity
    planned: Planned size (n~=~{patients})
    target: Target
