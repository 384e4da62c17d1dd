# Concordance, and the risk over time on each side of a cut-off. {by_then} is such as "by 36 months".

column:
  all_events: Events
  harrell: Harrell’s C ({ci})
  uno: Uno’s C ({ci})
  concordance_difference: Difference ({ci})

tables:
  concordance:
    lead: >-
      The concordance (C) is the chance that, of two patients, the one whose event comes first had the worse result:
      0.5 is a coin toss, and 1 a perfect order (Table {table}).
    caption: Concordance with the time to the event
    note: >-
      The count of events and Harrell’s C cover all follow-up. Uno’s C covers events {by_then}, and is weighted for
      censoring.
  concordance_differences:
    lead: Table {table} compares the concordances in pairs.
    caption: Differences in concordance
    note: Each difference is the first minus the second, among the patients who have both.
  risk_groups:
    lead: Table {table} gives each group’s risk of the event {by_then}.
    caption: Risk of the event on each side of the cut-offs
    note: Events are counted over all follow-up. The risk is that {by_then}, estimated within each group.

figures:
  risk_groups:
    lead: Each cut-off parts the patients into two groups, whose risks can be followed over time ({where}).
    caption: Risk of the event over time, by cut-off
    note: >-
      Curves are one minus the Kaplan–Meier estimate. Shading is the pointwise {level} confidence interval, and points
      mark the last horizon.

prognosis:
  harrell: Harrell’s C
  uno: Uno’s C
  cross_validated: Cross-validated
  cross_validated_note: The cross-validated C scores each patient with a model that was fitted without that patient.
  picked_note: The markers were picked for their AUCs on these patients, so their concordance is optimistic.
  adjusted_note: The p values of each index are adjusted by Holm’s method; the intervals are not.
  fitted_difference_note: An interval or a test would not be valid for a model on the patients that it was fitted on.
  last_horizon_note: The cut-offs are those of the last horizon (events {by_then}).
  risk_axis: Risk of the event (%)
  number_at_risk: Number at risk
  positive_line: Positive (in the marker’s colour)
  negative_line: Negative
  tested:
    log_rank: "{rule}; log-rank {p}"
    gray: "{rule}; Gray’s test, {p}"
    robust_log_rank: "{rule}; robust log-rank {p}"
    robust_gray: "{rule}; robust Gray’s test, {p}"
  not_tested:
    chosen: "{rule} (chosen on these data; no test)"
    fitted: "{rule} (fitted on these data; no test)"
    picked: "{rule} (picked on these data; no test)"
  test_note:
    log_rank: p is from the log-rank test over all follow-up.
    gray: p is from Gray’s test over all follow-up.
    robust_log_rank: p is from the log-rank test over all follow-up, allowing for clusters.
    robust_gray: p is from Gray’s test over all follow-up, allowing for clusters.
  untested_note:
    chosen: >-
      A cut-off chosen on these data has no p: the choice itself pulls the groups apart, and new patients would differ
      less.
    fitted: A model has no p on the patients that it was fitted on.
    picked: A marker that was picked from many on these patients has no p.
  methods:
    concordance: >-
      Concordance was measured by Harrell’s C over all follow-up {@harrell1996}, and by Uno’s C up to the last horizon
      {@uno2011}.
    intervals: Their intervals are on the logit scale, with standard errors from the influence function.
    differences: Differences in concordance were tested on the patients who had both results.
    curves: The risk on each side of a cut-off was drawn as one minus the Kaplan–Meier estimate.
    last_horizon: The cut-offs were those of the last horizon.
    log_rank: The two sides were compared by the log-rank test.
    gray: The two sides were compared by Gray’s test {@gray1988}.
    robust_log_rank: The two sides were compared by the log-rank test, with a cluster-robust variance.
    robust_gray: The two sides were compared by Gray’s test {@gray1988}, with a cluster-robust variance.
    untested: >-
      No such test was made where the same patients had served to choose the cut-off, the marker or the model, since
      its p value would be too small {@altman1994cutpoints}.

clustered:
  prognosis:
    methods:
      intervals: Their intervals are on the logit scale, with standard errors from each cluster’s influence.

competing:
  tables:
    concordance:
      note: >-
        The count of events and Harrell’s C cover all follow-up. Uno’s C covers events {by_then}, and is weighted for
        censoring. In both, a patient with a competing event counts as never having the event (Wolbers’s definition).
  figures:
    risk_groups:
      note: >-
        Curves are Aalen–Johansen estimates of the cumulative incidence. Shading is the pointwise {level} confidence
        interval, and points mark the last horizon.
  prognosis:
    methods:
      concordance: >-
        Concordance was measured by Harrell’s C over all follow-up {@harrell1996}, and by Uno’s C up to the last horizon
        {@uno2011}; a patient with a competing event counted as never having the event {@wolbers2014}.
      curves: The risk on each side of a cut-off was drawn as the Aalen–Johansen cumulative incidence.
