# Cox models with clusters and their tests of proportional hazards, from survival; multinomial models, from nnet.
source("common.R")
library(survival)
set.seed(31)

n <- 240; patient <- rep(1:80, each = 3); frailty <- rnorm(80)[patient]
cox <- data.frame(patient, a = round(rnorm(80)[patient] + rnorm(n, 0, 0.5), 2), b = round(rnorm(n), 2),
                  stage = sample(c("i", "ii", "iii"), n, TRUE))
# The hazard ratio of b fades with time.
onset <- rweibull(n, exp(-0.45 * cox$b), 8 * exp(-0.5 * cox$a - 0.4 * cox$b - 0.5 * frailty)); leaving <- runif(n, 2, 25)
cox$time <- ceiling(pmin(onset, leaving) * 2) / 2; cox$status <- as.integer(onset <= leaving)
exact <- coxph.control(eps = 1e-11)
plain <- coxph(Surv(time, status) ~ a + b + stage, cox, control = exact)
robust <- coxph(Surv(time, status) ~ a + b + stage + cluster(patient), cox, control = exact)
stage <- 3:4
survival_models <- list(
  data = as.list(cox), zph = as.list(as.data.frame(cox.zph(plain)$table)),
  robust_se = unname(sqrt(diag(vcov(robust)))), robust_p = unname(summary(robust)$coefficients[, "Pr(>|z|)"]),
  robust_stage = drop(coef(robust)[stage] %*% solve(vcov(robust)[stage, stage], coef(robust)[stage])),
  risk_at_5 = 1 - drop(summary(survfit(plain, newdata = cox[1:6, ]), times = 5)$surv)
)

grade <- factor(rep(c("none", "mild", "severe"), c(60, 45, 35)), c("none", "mild", "severe"))
classes <- data.frame(grade, a = round(rnorm(140, c(0, 1, 1.5)[grade]), 2), b = round(rnorm(140, c(50, 48, 60)[grade], 10)))
fit_with <- function(formula) nnet::multinom(formula, classes, reltol = 1e-15, maxit = 2000, trace = FALSE, Hess = TRUE)
fit <- fit_with(grade ~ a + b)
multinomial <- list(
  data = as.list(classes), coefficients = unname(coef(fit)), se = unname(summary(fit)$standard.errors),
  added_by_b = deviance(fit_with(grade ~ a)) - deviance(fit), risks = unname(fitted(fit)),
  hand_till = as.numeric(pROC::multiclass.roc(grade, fitted(fit))$auc)
)

save_reference("model_checks", list(cox = survival_models, multinomial = multinomial), c("survival", "nnet", "pROC"))
