# What the catalogues cite as {@name}, in Vancouver style.
holm1979: "Holm S. A simple sequentially rejective multiple test procedure. Scand J Stat 1979;6:65–70."
mcnemar1947: "McNemar Q. Note on the sampling error of the difference between correlated proportions or percentages. Psychometrika 1947;12:153–7. doi:10.1007/BF02295996"
newcombe1998paired: "Newcombe RG. Improved confidence intervals for the difference between binomial proportions based on paired data. Stat Med 1998;17:2635–50. doi:10.1002/(SICI)1097-0258(19981130)17:22<2635::AID-SIM954>3.0.CO;2-C"
venkatraman1996: "Venkatraman ES, Begg CB. A distribution-free procedure for comparing receiver operating characteristic curves from a paired experiment. Biometrika 1996;83:835–48. doi:10.1093/biomet/83.4.835"
zou2008: "Zou GY, Donner A. Construction of confidence limits about effect measures: a general approach. Stat Med 2008;27:1693–702. doi:10.1002/sim.3095"
ledell2015: "LeDell E, Petersen M, van der Laan M. Computationally efficient confidence intervals for cross-validated area under the ROC curve estimates. Electron J Stat 2015;9:1583–607. doi:10.1214/15-EJS1035"
