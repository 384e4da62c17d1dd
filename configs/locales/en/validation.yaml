# Validation in other patients.

column:
  set: Patients

finding:
  validation: In the {n} patients of the validation set, with nothing fitted again, the AUC of {score} was {auc}.

caution:
  small_validation: One group of the validation set has under 30 patients, so its estimates are imprecise.

methods:
  validation: Cut-offs and model coefficients were frozen on the development data, and applied unchanged to the validation set.
  external: "The validation set was external: its patients came from another place or time."

tables:
  validation_auc:
    lead: Table {table} sets the two sets side by side.
    caption: AUC in development and validation
    note: ""
  validation_accuracy:
    lead: Table {table} shows how the frozen cut-offs fared.
    caption: Accuracy in development and validation
    note: ""

validation:
  set: Validation
  development: Development
  lead: >-
    The frozen cut-offs and models were applied to {n} other patients: {cases} with the condition and {controls} without
    it.
  excluded: "Excluded from that set: {reasons}."

figures:
  validation_curves:
    lead: The curves of both sets can be compared by eye ({where}).
    caption: ROC curves in development and validation
    note: ""
    models_note: A model’s curve in the development set is apparent.

clustered:
  finding:
    validation: In the {n} units of the validation set, with nothing fitted again, the AUC of {score} was {auc}.
