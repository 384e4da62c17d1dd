# Restricted cubic splines from rms, tests of added value beside them, and profile limits.
source("common.R")
suppressMessages({library(rms); library(survival)})
set.seed(31)
exact <- glm.control(epsilon = 1e-13)

fitted <- function(n) {
  age <- round(rnorm(n, 60, 10), 2); bowl <- ((age - 60) / 10)^2
  marker <- round(rnorm(n, 10 + pmin(bowl, 2)), 2); y <- rbinom(n, 1, plogis(bowl - 1))
  onset <- rexp(n, exp(pmin(bowl, 3) / 2)); leaving <- runif(n, 0, 3)
  time <- round(pmin(onset, leaving), 4) + 0.001; event <- as.integer(onset <= leaving)
  knots <- attr(rcs(age, 4), "parms")
  full <- glm(y ~ marker + rcs(age, knots), family = binomial, control = exact)
  p_without <- function(smaller) anova(glm(smaller, family = binomial, control = exact), full, test = "LRT")[2, 5]
  new <- data.frame(marker = c(9, 10, 12), age = c(20, 61, 95))
  ends <- data.frame(marker = sort(marker)[ceiling(n / 2)], age = range(knots, quantile(age, c(0.025, 0.975))))
  at_ends <- predict(full, ends, se.fit = TRUE)
  cox <- coxph(Surv(time, event) ~ marker + rcs(age, knots))
  cost <- function(b) cox$loglik[2] - coxph(Surv(time, event) ~ offset(b * marker) + rcs(age, knots))$loglik[2] - qchisq(0.95, 1) / 2
  list(age = age, marker = marker, y = y, time = time, event = event, knots = knots, coefficients = unname(coef(full)),
       marker_p = p_without(y ~ rcs(age, knots)), age_p = p_without(y ~ marker),
       marker_limits = unname(exp(suppressMessages(confint(full, "marker")))),
       new = as.list(new), risks = unname(predict(full, new, type = "response")),
       curve = unname(plogis(at_ends$fit)), curve_low = unname(plogis(at_ends$fit - qnorm(0.975) * at_ends$se.fit)),
       cox_p = anova(coxph(Surv(time, event) ~ rcs(age, knots)), cox)[2, 4],
       cox_limits = exp(c(root(cost, coef(cox)[1] - 2, coef(cox)[1]), root(cost, coef(cox)[1], coef(cox)[1] + 2))))
}

save_reference("splines", list(small = fitted(70), large = fitted(130)), c("rms", "survival"))
