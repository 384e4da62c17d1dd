# What the catalogues cite as {@name}, in Vancouver style.
brier1950: "Brier GW. Verification of forecasts expressed in terms of probability. Mon Weather Rev 1950;78:1–3. doi:10.1175/1520-0493(1950)078<0001:VOFEIT>2.0.CO;2"
fagan1975: "Fagan TJ. Nomogram for Bayes’s theorem. N Engl J Med 1975;293:257. doi:10.1056/NEJM197507312930513"
vancalster2016: "Van Calster B, Nieboer D, Vergouwe Y, De Cock B, Pencina MJ, Steyerberg EW. A calibration hierarchy for risk models was defined: from utopia to empirical data. J Clin Epidemiol 2016;74:167–76. doi:10.1016/j.jclinepi.2015.12.005"
vickers2006: "Vickers AJ, Elkin EB. Decision curve analysis: a novel method for evaluating prediction models. Med Decis Making 2006;26:565–74. doi:10.1177/0272989X06295361"
mclernon2023: "McLernon DJ, Giardiello D, Van Calster B, Wynants L, van Geloven N, van Smeden M, et al. Assessing performance and clinical usefulness in prediction models with survival outcomes: practical guidance for Cox proportional hazards models. Ann Intern Med 2023;176:105–14. doi:10.7326/M22-0844"
vangeloven2022: "van Geloven N, Giardiello D, Bonneville EF, Teece L, Ramspek CL, van Smeden M, et al. Validation of prediction models in the presence of competing risks: a guide through modern methods. BMJ 2022;377:e069249. doi:10.1136/bmj-2021-069249"
vickers2008: "Vickers AJ, Cronin AM, Elkin EB, Gonen M. Extensions to decision curve analysis, a novel method for evaluating diagnostic tests, prediction models and molecular markers. BMC Med Inform Decis Mak 2008;8:53. doi:10.1186/1472-6947-8-53"
