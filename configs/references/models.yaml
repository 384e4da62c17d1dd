# What the catalogues cite as {@name}, in Vancouver style.
cox1972: "Cox DR. Regression models and life-tables. J R Stat Soc Series B 1972;34:187–220. doi:10.1111/j.2517-6161.1972.tb00899.x"
demler2012: "Demler OV, Pencina MJ, D’Agostino RB. Misuse of DeLong test to compare AUCs for nested models. Stat Med 2012;31:2577–87. doi:10.1002/sim.5328"
firth1993: "Firth D. Bias reduction of maximum likelihood estimates. Biometrika 1993;80:27–38. doi:10.1093/biomet/80.1.27"
liang1986: "Liang KY, Zeger SL. Longitudinal data analysis using generalized linear models. Biometrika 1986;73:13–22. doi:10.1093/biomet/73.1.13"
puhr2017: "Puhr R, Heinze G, Nold M, Lusa L, Geroldinger A. Firth’s logistic regression with rare events: accurate effect estimates and predictions? Stat Med 2017;36:2302–17. doi:10.1002/sim.7273"
durrleman1989: "Durrleman S, Simon R. Flexible regression models with cubic splines. Stat Med 1989;8:551–61. doi:10.1002/sim.4780080504"
prentice1979: "Prentice RL, Pyke R. Logistic disease incidence models and case-control studies. Biometrika 1979;66:403–11. doi:10.1093/biomet/66.3.403"
grambsch1994: "Grambsch PM, Therneau TM. Proportional hazards tests and diagnostics based on weighted residuals. Biometrika 1994;81:515–26. doi:10.1093/biomet/81.3.515"
