# Predicted risks at a horizon (riskRegression, survival, prodlim) and with clusters (survey, pROC).
source("common.R")
library(survival)
library(prodlim)
library(riskRegression)
library(survey)
set.seed(41)
thresholds <- c(0.15, 0.3, 0.45)

followed <- function(n, competing_rate) {
  x <- rnorm(n)
  ends <- cbind(runif(n, 0, 16), rexp(n, exp(0.8 * x) / 14), rexp(n, competing_rate))
  d <- data.frame(time = round(apply(ends, 1, min), 6), status = apply(ends, 1, which.min) - 1,
                  risk = round(plogis(x - 1.1), 4))
  d$log_odds <- qlogis(d$risk)
  horizon <- 5
  brier <- Score(list(d$risk), Hist(time, status) ~ 1, data.table::copy(d), times = horizon, cause = 1, metrics = "brier",
                 null.model = FALSE, cens.model = "km")$Brier$score
  risk_among <- function(rows) {
    fit <- prodlim(Hist(time, status) ~ 1, d[rows, ])
    if (fit$model == "survival") 1 - predict(fit, times = horizon) else unlist(predict(fit, times = horizon, cause = 1))
  }
  benefit <- function(threshold) {
    treated <- d$risk >= threshold
    mean(treated) * (risk_among(treated) - (1 - risk_among(treated)) * threshold / (1 - threshold))
  }
  incidence <- do.call(survfit, list(Surv(time, factor(status)) ~ 1, data = d))
  d$pseudo <- drop(pseudo(incidence, times = horizon, type = "pstate"))[, 2]
  smooth <- loess(pseudo ~ risk, d, degree = 1, surface = "direct")
  slope <- wglm(~log_odds, Surv(time, status == 0) ~ 1, horizon, data.table::copy(d), cause = 1, product.limit = TRUE)
  list(data = as.list(d[1:3]), horizon = horizon, brier = c(brier$Brier, brier$se),
       observed = unname(risk_among(TRUE)), benefits = unname(sapply(thresholds, benefit)),
       smooth = unname(predict(smooth, data.frame(risk = seq(min(d$risk), max(d$risk), length.out = 50)))),
       slope = c(unname(coef(slope)[2]), sqrt(sum(lava::iid(slope)[, 2]^2))))
}

clustered <- function(patients) {
  id <- rep(seq_len(patients), sample(1:4, patients, replace = TRUE))
  noise <- function() (rnorm(patients)[id] + rnorm(length(id))) / sqrt(2)
  x <- noise()
  d <- data.frame(id, y = as.integer(pnorm(noise()) < plogis(x - 0.5)), risk = round(plogis(1.3 * x - 0.8), 4))
  d <- transform(d, log_odds = qlogis(risk), loss = (y - risk)^2, benefit = (risk >= 0.3) * (y - (1 - y) * 0.3 / 0.7))
  design <- svydesign(~id, weights = ~1, data = d)
  pair <- function(fit, which = 1) unname(c(coef(fit)[which], SE(fit)[which]))
  regression <- function(formula) svyglm(formula, design, family = quasibinomial, epsilon = 1e-14)
  list(data = as.list(d[1:3]), ratio = pair(svyratio(~y, ~risk, design)), brier = pair(svymean(~loss, design)),
       benefit = pair(svymean(~benefit, design)), intercept = pair(regression(y ~ offset(log_odds))),
       slope = pair(regression(y ~ log_odds), 2),
       partial = as.numeric(pROC::auc(proc_curve(d$risk, d$y), partial.auc = c(0.8, 1))))
}

save_reference("robust_risks",
               list(thresholds = thresholds, censored = followed(200, 1e-9), competing = followed(200, 0.06),
                    clustered = clustered(70)),
               c("riskRegression", "survival", "prodlim", "survey", "pROC"))
