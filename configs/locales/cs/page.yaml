# The HTML page.
writer:
  scroll: Další sloupce zobrazíte posunutím do strany

slider:
  score_or_model: Marker nebo model
  share: Podíl v každé skupině
  event: Událost
  no_event: Bez události
  apparent: Model je hodnocen na pacientech, na nichž byl odhadnut, a proto jsou tyto hodnoty optimistické.
  weighted: Pacienti jsou váženi s ohledem na cenzorování.
