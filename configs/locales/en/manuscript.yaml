# The paper's own text.

manuscript:
  kind: Manuscript
  section:
    abstract: For the abstract
    analysis: Statistical analysis
    results: Results
    limitations: For the limitations
    references: References
    tables: Tables
    figures: Figures
  patients: The number of patients analysed was {patients}.
  left_out: 'Left out of this analysis were: {reasons}.'
  horizon: Accuracy was assessed for events {scope}.
  auc_of:
    unbiased: The AUC of {test} was {auc}.
    cross_validated: The model “{test}” had a cross-validated AUC of {auc}.
    apparent: The model “{test}” had an apparent AUC of {auc}, which was not cross-validated.
    selection: Corrected for its selection, {test} had an AUC of {auc}.
  difference: The difference in AUC, {first} minus {second}, was {difference}.
  cv_difference: The cross-validated difference in AUC, {first} minus {second}, was {difference}.
  tested_difference: The difference in AUC, {first} minus {second}, was {difference}; {p}.
  adjusted_difference: The difference in AUC, {first} minus {second}, was {difference}; adjusted {p}.
  harrell: Over all follow-up, Harrell’s C of “{test}” was {value}.
  cv_harrell: Over all follow-up, the cross-validated Harrell’s C of “{test}” was {value}.
  slope: The calibration slope of “{test}” was {slope}.
  cv_slope: The cross-validated calibration slope of “{test}” was {slope}.
  see:
    flow: Figure {figure} shows the flow of participants.
    patients: Table {table} describes the patients.
    left_out: Table {table} sets those analysed beside those left out for missing values.
    accuracy: Table {table} and Figure {figure} give the main results.
    model: Table {table} gives the coefficients of the model “{model}”.
    risks: Figure {figure} shows how the predicted risks performed.
    over_time: Figure {figure} shows the risk over time on each side of the cut-off.
    details: Further results are in the supplement ({where}).
    subgroups: Results within subgroups are in the supplement ({where}).
  supplement:
    table: Table~{numbers}
    tables: Tables~{numbers}
  accuracy_caption: Accuracy of the tests
  classes_caption: Discrimination between the classes
  curves_caption: Receiver operating characteristic (ROC) curves
  risks_caption: Calibration and decision curve
  risks_note: 'Left: observed against predicted risk. {calibration} Right: net benefit. {decision}'
  flow_note: The test shown is {test}.
  auc: AUC
  developed_in: In the development set, the number of patients was {patients}.
  fewer: This rests on those with complete results (n~=~{size}).
  apparent: These two figures are apparent, and likely to be lower in new patients.
  validated_too: For “{test}” it was {auc}.
  size: Total n
  note:
    censoring: The total leaves out patients censored before this time, for whom the estimates allow by weighting.
    equation: The model’s linear predictor is {equation}.
    auc: AUC, area under the ROC curve.
    ppv: PPV and NPV, positive and negative predictive value.
    lr_positive: LR+ and LR−, positive and negative likelihood ratio.
  measure:
    sensitivity: Sensitivity
    specificity: Specificity
    ppv: PPV
    npv: NPV
    lr_positive: LR+
    lr_negative: LR−
agreement:
  manuscript:
    accuracy_caption: Agreement with the comparator test
    measure:
      sensitivity: Positive agreement
      specificity: Negative agreement
