# What the catalogues cite as {@name}, in Vancouver style.
brier1950: "Brier GW. Verification of forecasts expressed in terms of probability. Mon Weather Rev 1950;78:1–3."
fagan1975: "Fagan TJ. Nomogram for Bayes’s theorem. N Engl J Med 1975;293:257."
vancalster2016: "Van Calster B, Nieboer D, Vergouwe Y, De Cock B, Pencina MJ, Steyerberg EW. A calibration hierarchy for risk models was defined: from utopia to empirical data. J Clin Epidemiol 2016;74:167–76."
vickers2006: "Vickers AJ, Elkin EB. Decision curve analysis: a novel method for evaluating prediction models. Med Decis Making 2006;26:565–74."
