# Numbers, headings and words that every part of the report uses.
#   {name} is filled in; {@source} cites an entry of references.yaml; ~ is a space at which no line breaks.
#   Any message may use {level} ("95%") and {ci} ("95% CI").
#   A message with plural forms (one, few, many, other) follows a count, which it prints as {n}.
# The blocks `clustered`, `time_to_event` and `agreement`, in any file, take the place of their namesakes in such a study.
# A block such as `clustered+time_to_event` settles the messages that two of them replace.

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
  validation: Validation
  screen: Screen of all markers
  external_validation: External validation

column:
  marker: Marker
  test: Test
  model: Model
  measure: Measure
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
  se: SE
  p: p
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
  prevalence: Prevalence
  characteristic: Characteristic
  summary: Median (quartiles) or n~(%)
  true_positives: Sensitivity (true~positives)
  false_positives: 1~−~specificity (false~positives)
  youden: Youden’s index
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
  measured: Patients
  patients: n

note:
  abbreviations: AUC, area under the ROC curve; CI, confidence interval.
  predictive_abbreviations: CI, confidence interval; PPV and NPV, positive and negative predictive value.
  brackets: Brackets hold {level} confidence intervals.
  data_driven: "*~Cut-off chosen on these data."
  apparent_model: "†~Apparent: the model was fitted on the same patients."
  selection: Shown here are {n} of {total}; the following sections give all.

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
    prognosis: Prognosis.
  confidence: Confidence intervals (CI) are at the {level} level, and tests are two-sided.
  software: The analysis was done with rocreport~{version}.
  software_seeded: The analysis was done with rocreport~{version}, with the random seed {seed}.

axis:
  sensitivity: Sensitivity
  false_positive_rate: 1 − specificity
  percent: Per cent
  present: Present
  absent: Absent
  log: log scale
  log_unit: "{unit}, log scale"
  recall: Recall (sensitivity)
  precision: Precision (PPV)
  auc: AUC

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

agreement:
  section:
    accuracy: Agreement
  column:
    cases_group: Comparator positive (n~=~{n})
    controls_group: Comparator negative (n~=~{n})
    present: Comparator positive
    absent: Comparator negative
    true_positives: Positive agreement
    false_positives: 1~−~negative agreement
  axis:
    sensitivity: Positive agreement
    false_positive_rate: 1 − negative agreement
  figure:
    sensitivity_line: Positive agreement (solid, in the marker’s colour)
    specificity_line: Negative agreement
