# The curve, the AUC, DeLong's SE, the Wald interval and Youden's cut-offs come from pROC.
# It lacks the other intervals, which are written out here from their formulas.
source("common.R")

hanley_mcneil_se <- function(x, y) {
  # Q1: two cases both beat one control; Q2: the reverse. Ties fall at random, so three equals give 1/3.
  both_beat <- function(many, one) mean(outer(many, many, function(a, b) {
    ifelse(a == one & b == one, 1 / 3, ((a > one) + (a == one) / 2) * ((b > one) + (b == one) / 2))
  }))
  cases <- x[y == 1]; controls <- x[y == 0]; m <- length(cases); n <- length(controls)
  auc <- mean(pair_scores(x, y))
  q1 <- mean(sapply(controls, function(one) both_beat(cases, one)))
  q2 <- mean(sapply(cases, function(one) both_beat(-controls, -one)))
  sqrt((auc * (1 - auc) + (m - 1) * (q1 - auc^2) + (n - 1) * (q2 - auc^2)) / (m * n))
}

# The share of the variance that ties leave. For a group it is the usual correction of a rank test.
tie_factor <- function(x, y) {
  of_group <- function(values) { t <- table(values); size <- length(values) + 1; 1 - sum(t^3 - t) / (size^3 - size) }
  mixture <- rowMeans(prop.table(table(x, y), 2))
  max(of_group(x[y == 1]), of_group(x[y == 0]), 1 - sum(mixture^3))
}

# Half of Newcombe's interval for a difference of proportions, with Hmisc's limits for each.
youden_limits <- function(x, y, alpha) {
  positive <- x == max(x)
  rates <- Hmisc::binconf(c(sum(positive & y == 1), sum(!positive & y == 0)), c(sum(y), sum(1 - y)), alpha)
  mean(rates[, 1]) + c(-1, 1) * sqrt(colSums((rates[, 2:3] - rates[, 1])^2)) / 2
}

describe <- function(sample) {
  curve <- proc_curve(sample$x, sample$y)
  auc <- as.numeric(curve$auc); m <- sum(sample$y); n <- sum(1 - sample$y)
  se <- sqrt(suppressWarnings(pROC::var(curve, method = "delong")))
  se_hanley <- hanley_mcneil_se(sample$x, sample$y)
  variance <- function(t) t * (1 - t) * (1 + ((m + n) / 2 - 1) * ((1 - t) / (2 - t) + t / (1 + t))) / (m * n)
  p <- function(z) 2 * pnorm(-abs(z))
  intervals <- function(level) {
    z <- qnorm((1 + level) / 2)
    excess <- function(t) (auc - t)^2 - z^2 * variance(t)
    score <- c(root(excess, 0, auc - 1e-9), if (auc < 1) root(excess, auc, 1) else 1, p((auc - 0.5) / sqrt(variance(0.5))))
    if (se == 0) return(list(level = level, score = score))
    spread <- se / (auc * (1 - auc))
    logit <- c(plogis(qlogis(auc) + c(-z, z) * spread), p(qlogis(auc) / spread))
    ties <- tie_factor(sample$x, sample$y)
    tied_excess <- function(t) (auc - t)^2 - z^2 * ties * variance(t)
    tied <- c(root(tied_excess, 0, auc), root(tied_excess, auc, 1), p((auc - 0.5) / sqrt(ties * variance(0.5))))
    default <- c(min(tied[1], logit[1]), pmax(tied[2:3], logit[2:3]))
    if (length(unique(sample$x)) == 2) {
      at_half <- root(function(q) youden_limits(sample$x, sample$y, p(q))[1] - 0.5, 1, 8)
      default <- unname(c(youden_limits(sample$x, sample$y, 1 - level), p(at_half)))
    }
    list(  # each is: low, high, p
      level = level, score = score, logit = logit,
      logit_score = default,
      wald = c(pROC::ci.auc(curve, conf.level = level, method = "delong")[c(1, 3)], p((auc - 0.5) / se)),
      hanley_mcneil = c(pmin(pmax(auc + c(-z, z) * se_hanley, 0), 1), p((auc - 0.5) / se_hanley))
    )
  }
  counts <- function(at) lapply(pROC::coords(curve, at, ret = c("threshold", "tp", "fp", "fn", "tn")), I)
  c(sample, list(
    auc = auc, delong_se = se, hanley_mcneil_se = se_hanley, intervals = lapply(c(0.95, 0.8), intervals),
    coordinates = counts("all")[-1], youden = counts("best")
  ))
}

save_reference("auc", lapply(marker_samples(), describe), "pROC")
