# Competing events: AUCs from riskRegression's Score, absolute risks from its CSC, and risks from survival.
source("common.R")
library(survival)
library(prodlim)
library(riskRegression)
set.seed(23)

simulated <- function(n, digits) {
  a <- round(rnorm(n), 3); b <- round(rnorm(n), 3)
  ends <- cbind(runif(n, 0, 20), rexp(n, exp(0.6 * a + 0.3 * b) / 12), rexp(n, exp(0.7 * b) / 12))
  d <- data.frame(time = round(apply(ends, 1, min), digits) + 1, status = apply(ends, 1, which.min) - 1, a, b)
  horizon <- 6.5
  pair <- CSC(Hist(time, status) ~ a + b, d)
  risks <- predictRisk(pair, d, times = horizon, cause = 1)[, 1]
  incidence <- summary(survfit(Surv(time, factor(status)) ~ 1, d), times = horizon)
  alone <- summary(survfit(Surv(time, status == 1) ~ 1, d), times = horizon)
  found <- Score(list(a = a, b = b, pair = risks), Hist(time, status) ~ 1, d, times = horizon, cause = 1,
                 metrics = "auc", null.model = FALSE, cens.model = "km")$AUC
  without_b <- CSC(Hist(time, status) ~ a, d)
  gain <- sum(sapply(1:2, function(cause) 2 * (pair$models[[cause]]$loglik[2] - without_b$models[[cause]]$loglik[2])))
  list(data = as.list(d), horizon = horizon, risks = risks, competing_coefficients = unname(coef(pair$models[[2]])),
       aalen_johansen = c(incidence$pstate[2], incidence$std.err[2], incidence$lower[2], incidence$upper[2]),
       kaplan_meier = c(1 - alone$surv, alone$std.err, 1 - alone$upper, 1 - alone$lower),
       auc = found$score$AUC, se = found$score$se, difference_se = found$contrasts$se[1],
       added_by_b = pchisq(gain, 2, lower.tail = FALSE))
}

save_reference("competing", list(untied = simulated(300, 6), tied = simulated(200, 0)),
               c("riskRegression", "survival", "prodlim"))
