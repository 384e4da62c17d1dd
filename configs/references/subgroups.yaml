# What the catalogues cite as {@name}, in Vancouver style.
janes2009: "Janes H, Pepe MS. Adjusting for covariate effects on classification accuracy using the covariate-adjusted receiver operating characteristic curve. Biometrika 2009;96:371–82. doi:10.1093/biomet/asp002"
