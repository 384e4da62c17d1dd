# Several classes.

column:
  class: Class
  hand_till: Overall AUC ({ci})
  vus: Volume under the surface ({ci})
  second_class: Second class from
  third_class: Third class from
  called_rightly: "{name}, called rightly"
  class_group: "{name} (n~=~{n})"

finding:
  overall: "{marker}: the overall area under the ROC curve (AUC) was {auc}."
  overall_meaning: >-
    The overall AUC is the share of pairs of patients from two different classes that are put in the right order,
    averaged over the pairs of classes.
  overall_model: The model “{model}” had a cross-validated overall AUC of {validated}.

methods:
  classes: The column “{column}” gave the classes {classes}, in that order.
  class_pairs: >-
    Each class was set against the rest, the first with the direction reversed, and each later class against each
    earlier one. The overall AUC is the mean over pairs of classes {@hand2001}.
  vus: >-
    The volume under the ROC surface {@nakas2004} was computed by rank, and a pair of cut-offs was chosen to maximise the
    sum of the three shares called rightly {@nakas2010}.
  unordered_classes: >-
    Each class was set against the rest, and against each other class. For a single marker, the classes were put in the
    order in which it ranked them; the overall AUC is the mean over pairs of classes {@hand2001}, with Scheffé’s
    interval to allow for that choice.

tables:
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
    note: A middle class can have an AUC near or under 0.5.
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

classes:
  against_rest: "{name} vs the rest"
  together: One marker for each class
  first_reversed: For the first class the direction is reversed.

figures:
  class_curves:
    lead: Each pair of classes has its own curve ({where}).
    caption: ROC curves for each pair of classes
    note: The class named first counts as the cases.
  apparent_class_curves:
    caption: ROC curves for each pair of classes
    note: The class named first counts as the cases. A model’s curves are apparent.

summary:
  patients_in_classes: "{patients} ({sizes})"

clustered:
  summary:
    patients_in_classes: "{patients}, with {n} units ({sizes})"
