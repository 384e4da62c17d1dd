# Concordance from survival and pec; curves and tests from survival and cmprsk.
source("common.R")
library(survival)
library(cmprsk)
library(prodlim)
set.seed(31)

simulated <- function(n, digits, competing) {
  cluster <- sample(n / 3, n, replace = TRUE); frailty <- rnorm(n / 3)[cluster]
  a <- round(frailty + rnorm(n), min(digits, 1)); b <- round(a / 2 + rnorm(n), 2)
  other <- if (competing) rexp(n, exp(0.4 * b) / 15) else Inf
  ends <- cbind(runif(n, 0, 20), rexp(n, exp(0.4 * a + 0.5 * frailty) / 12), other)
  data.frame(time = round(apply(ends, 1, min), digits) + 1, status = apply(ends, 1, which.min) - 1, a, b, cluster)
}

curve_of <- function(fit, times) {
  at <- summary(fit, times = times)
  if (is.null(at$pstate)) list(risk = 1 - at$surv, se = at$std.err) else list(risk = at$pstate[, 2], se = at$std.err[, 2])
}

entry <- function(n, digits, competing) {
  d <- simulated(n, digits, competing); horizon <- 9
  d$high <- d$a >= 0.5
  # Wolbers 2009: those with a competing event stay at risk for ever.
  d$kept <- ifelse(d$status == 2, 1000, d$time)
  harrell <- function(x, ...) concordancefit(Surv(d$kept, d$status == 1), x, reverse = TRUE, ...)
  moves <- function(x) harrell(x, influence = 1)$dfbeta
  times <- sort(unique(d$time[d$status == 1]))
  d$end <- if (competing) Surv(d$time, factor(d$status)) else Surv(d$time, d$status)
  found <- list(
    data = as.list(d[1:5]), horizon = horizon,
    harrell = harrell(d$a)$concordance, harrell_se = sqrt(harrell(d$a)$var),
    harrell_cluster_se = sqrt(harrell(d$a, cluster = d$cluster)$var),
    difference = harrell(d$a)$concordance - harrell(d$b)$concordance,
    difference_se = sqrt(sum((moves(d$a) - moves(d$b))^2)),
    curve = curve_of(survfit(end ~ 1, d), times),
    clustered_curve = curve_of(survfit(end ~ 1, d, id = seq_len(n), cluster = cluster, robust = TRUE), times),
    gray = cuminc(d$time, d$status, d$high)$Tests[1, "stat"])
  if (competing) {
    long <- finegray(Surv(time, factor(status)) ~ high + cluster + strata(high), d, etype = "1")
    robust <- coxph(Surv(fgstart, fgstop, fgstatus) ~ high, long, weights = fgwt, cluster = cluster, ties = "breslow")
    uno <- pec::cindex(list(matrix(d$a)), Hist(time, status) ~ 1, d, eval.times = horizon, cause = 1, verbose = FALSE)
    c(found, list(uno = uno$AppCindex[[1]], robust = c(robust$rscore)))
  } else {
    robust <- coxph(Surv(time, status) ~ high, d, cluster = cluster, ties = "breslow")
    c(found, list(uno = harrell(d$a, timewt = "n/G2", ymax = horizon)$concordance, robust = c(robust$rscore),
                  log_rank = survdiff(Surv(time, status) ~ high, d)$chisq))
  }
}

save_reference("prognosis", list(untied = entry(150, 5, FALSE), tied = entry(150, 0, FALSE),
                                 competing = entry(150, 5, TRUE), competing_tied = entry(150, 0, TRUE)),
               c("survival", "cmprsk", "pec"))
