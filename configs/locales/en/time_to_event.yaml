# A time to event.

column:
  horizon: Horizon
  events: Events so far
  censored: Censored before it
  at_risk: Still at risk

caution:
  competing_events: >-
    More than one status counts as censored. If one of them is a competing event, such as death from another cause,
    risks come out too high, so predictive values are withheld.

tables:
  follow_up:
    lead: At each horizon, cases are the patients whose event has come, and controls those still followed beyond it (Table {table}).
    caption: Follow-up at each horizon
    note: Patients censored before a horizon are neither; the others are weighted to stand for them.

horizons:
  scope: by {time}
  scope_bare: by time {time}
  measures:
    one: Table {tables} gives the measures at the cut-offs, weighted for censoring.
    other: Tables {tables} give the measures at the cut-offs, weighted for censoring.
  baseline_survival: For events {scope}, S~=~{value}.

axis:
  time: Time

figures:
  auc_over_time:
    lead: A marker can predict early and late events differently well ({where}).
    caption: AUC over time
    note: Shading is the pointwise {level} confidence interval, and points mark the horizons.

time_to_event:
  column:
    cases_group: With the event (n~=~{n})
    controls_group: Censored (n~=~{n})
    cases: Events
    controls: At risk
  caution:
    small_sample_cases: The event was seen in only {n} of the patients, so the estimates are imprecise. Read each with its interval.
    small_sample_controls: Only {n} of the patients stayed free of the event, so late estimates are imprecise. Read each with its interval.
  methods:
    outcome: The event was {positive} in the column “{column}”. Patients with {negative} counted as censored.
    other_outcomes: Patients with no status were excluded.
    auc: >-
      At each horizon, the cumulative/dynamic ROC curve set patients with an event by then against those followed beyond
      it {@heagerty2000}, weighted by the inverse Kaplan–Meier probability of remaining uncensored {@uno2007}.
  participants:
    all: "All {n} patients in the data were analysed: {cases} had the event and {controls} were censored (Figure {figure})."
    some: "Of {rows} rows in the data, {n} were analysed: {cases} had the event and {controls} were censored (Figure {figure})."
  flow:
    cases: "Event during follow-up: {n}"
    controls: "Censored: {n}"
