# What the catalogues cite as {@name}, in Vancouver style.
benjamini1995: "Benjamini Y, Hochberg Y. Controlling the false discovery rate: a practical and powerful approach to multiple testing. J R Stat Soc Series B 1995;57:289–300. doi:10.1111/j.2517-6161.1995.tb02031.x"
