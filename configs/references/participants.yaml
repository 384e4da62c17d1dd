# What the catalogues cite as {@name}, in Vancouver style.
fda2007: "US Food and Drug Administration. Statistical guidance on reporting results from studies evaluating diagnostic tests. Guidance for industry and FDA staff. 2007."
