# What the catalogues cite as {@name}, in Vancouver style.
uno2011: "Uno H, Cai T, Pencina MJ, D’Agostino RB, Wei LJ. On the C-statistics for evaluating overall adequacy of risk prediction procedures with censored survival data. Stat Med 2011;30:1105–17. doi:10.1002/sim.4154"
wolbers2014: "Wolbers M, Blanche P, Koller MT, Witteman JCM, Gerds TA. Concordance for prognostic models with competing risks. Biostatistics 2014;15:526–39. doi:10.1093/biostatistics/kxt059"
gray1988: "Gray RJ. A class of K-sample tests for comparing the cumulative incidence of a competing risk. Ann Stat 1988;16:1141–54. doi:10.1214/aos/1176350951"
altman1994cutpoints: "Altman DG, Lausen B, Sauerbrei W, Schumacher M. Dangers of using “optimal” cutpoints in the evaluation of prognostic factors. J Natl Cancer Inst 1994;86:829–35. doi:10.1093/jnci/86.11.829"
