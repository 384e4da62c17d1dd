# Planning a study.

plan:
  auc:
    aim: The study aims to show that the area under the ROC curve (AUC) exceeds {null}. The expected AUC is {auc}.
    logit_score: >-
      This will be concluded if the two-sided {ci} lies above {null}; its limits will be the outer ones of the logit
      interval {@perme2019} and Newcombe’s score interval {@newcombe2006}. The calculation uses the variance of
      the AUC for a binormal curve {@bamber1975}.
    obuchowski: >-
      The calculation follows Obuchowski’s formula {@obuchowski2004}, for a two-sided test against {null} at a
      significance level of {alpha}.
  compare:
    aim: >-
      The study aims to detect a difference between the areas under the ROC curve (AUC) of two tests in the same
      patients. The expected AUCs are {first} and {second}, with a correlation of {correlation} between their estimates.
    logit_score: >-
      A difference will be concluded if its two-sided {ci} excludes 0; the interval will combine the two AUCs’ own
      limits {@zou2008} with DeLong’s correlation {@delong1988}. The calculation uses the variance of the AUC for a
      binormal curve {@bamber1975}.
    obuchowski: >-
      They will be compared by DeLong’s paired test {@delong1988}, two-sided at a significance level of {alpha}. The
      calculation uses Obuchowski’s binormal variance of the AUC {@obuchowski2004}.
  spread: >-
    On a scale where results are normal, the ratio of the cases’ standard deviation to the controls’ is taken to be
    {spread}.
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
    spread: the ratio of standard deviations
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
