# What the catalogues cite as {@name}, in Vancouver style.
cox1972: "Cox DR. Regression models and life-tables. J R Stat Soc Series B 1972;34:187–220."
demler2012: "Demler OV, Pencina MJ, D’Agostino RB. Misuse of DeLong test to compare AUCs for nested models. Stat Med 2012;31:2577–87."
firth1993: "Firth D. Bias reduction of maximum likelihood estimates. Biometrika 1993;80:27–38."
liang1986: "Liang KY, Zeger SL. Longitudinal data analysis using generalized linear models. Biometrika 1986;73:13–22."
puhr2017: "Puhr R, Heinze G, Nold M, Lusa L, Geroldinger A. Firth’s logistic regression with rare events: accurate effect estimates and predictions? Stat Med 2017;36:2302–17."
durrleman1989: "Durrleman S, Simon R. Flexible regression models with cubic splines. Stat Med 1989;8:551–61."
prentice1979: "Prentice RL, Pyke R. Logistic disease incidence models and case-control studies. Biometrika 1979;66:403–11."
grambsch1994: "Grambsch PM, Therneau TM. Proportional hazards tests and diagnostics based on weighted residuals. Biometrika 1994;81:515–26."
