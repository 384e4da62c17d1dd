# The HTML page.
writer:
  scroll: Scroll sideways for more columns

slider:
  score_or_model: Marker or model
  share: Share of each group
  event: Event
  no_event: No event
  apparent: The model is judged on the patients that it was fitted on, so these values are optimistic.
  weighted: Patients are weighted to allow for censoring.
