# What the catalogues cite as {@name}, in Vancouver style.
hand2001: "Hand DJ, Till RJ. A simple generalisation of the area under the ROC curve for multiple class classification problems. Mach Learn 2001;45:171–86. doi:10.1023/A:1010920819831"
nakas2004: "Nakas CT, Yiannoutsos CT. Ordered multiple-class ROC analysis with continuous measurements. Stat Med 2004;23:3437–49."
nakas2010: "Nakas CT, Alonzo TA, Yiannoutsos CT. Accuracy and cut-off point selection in three-class classification problems using a generalization of the Youden index. Stat Med 2010;29:2946–55. doi:10.1002/sim.4044"
