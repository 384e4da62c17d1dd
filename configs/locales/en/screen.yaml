# A screen of many markers.

column:
  rank: Rank
  fdr: FDR
  after_selection: Corrected for selection ({ci})

finding:
  screen: >-
    Of the {total} markers screened, {above} had an AUC above 0.5 and {below} had an AUC below it, at a false-discovery
    rate of {rate}.
  selection: >-
    The top {top} averaged an AUC of {seen}, each taken in its own direction. Cross-validation puts what selection adds
    at {optimism}, so about {expected} is to be expected in new patients.
  screen_horizon: The markers were ranked, and are described here, for events {scope}.

caution:
  selected_markers: >-
    The markers shown in detail were picked as the best of many, which flatters their AUCs, intervals and cut-offs.
    Confirm them in new patients.
  untested_markers: Some markers are constant, or have too few results in a group. They are listed last, with no p value.

methods:
  screen: >-
    All markers were ranked by the p value of their AUC, in either direction and with none reversed, and false-discovery
    rates were computed by Benjamini and Hochberg’s method {@benjamini1995}. The optimism of the top markers was
    estimated by selecting them again in each fold of a repeated cross-validation.
    Each top marker’s AUC was corrected by keeping only that share of its distance from 0.5 which the markers of its rank
    kept in the patients left out. The corrected Youden’s index at its cut-offs was reduced in the same proportion.

tables:
  ranking:
    lead: Table {table} lists the leading markers. The later sections describe the shaded ones.
    caption: Markers ranked by their evidence
    note: >-
      An AUC under 0.5 points the other way. FDR is the false-discovery rate at which the marker would be accepted. All
      markers are in {file}.

axis:
  markers: Markers
  strength: −log₁₀ p

figure:
  discovered: False-discovery rate under {rate}
  not_discovered: The others

figures:
  overview:
    lead: Markers that carry no information gather around an AUC of 0.5 ({where}).
    caption: AUCs of all markers
    note: Left, how the AUCs are spread. Right, each against the strength of its evidence. The dashed line is chance.
