# What the catalogues cite as {@name}, in Vancouver style.
bamber1975: "Bamber D. The area above the ordinal dominance graph and the area below the receiver operating characteristic graph. J Math Psychol 1975;12:387–415. doi:10.1016/0022-2496(75)90001-2"
buderer1996: "Buderer NMF. Statistical methodology: I. Incorporating the prevalence of disease into the sample size calculation for sensitivity and specificity. Acad Emerg Med 1996;3:895–900. doi:10.1111/j.1553-2712.1996.tb03538.x"
obuchowski2004: "Obuchowski NA, Lieber ML, Wians FH. ROC curves in clinical chemistry: uses, misuses, and possible solutions. Clin Chem 2004;50:1118–25. doi:10.1373/clinchem.2004.031823"
