# Obuchowski's formulas in plain R, and cluster-robust covariances from sandwich.
source("common.R")
set.seed(3)

# Obuchowski, Biometrics 1997;53:567: two readers' per cent stenosis in 65 carotid arteries of 36 patients.
arteries <- data.frame(
  id = c(1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 14, 14, 15, 15, 16, 16, 17,
    17, 18, 18, 19, 19, 20, 20, 21, 22, 22, 23, 23, 24, 24, 25, 25, 26, 26, 27, 27, 28, 29, 29, 30, 30, 31, 31, 32,
    32, 33, 33, 34, 35, 36),
  y = c(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0,
    1, 1, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
  a = c(87, 79, 88, 95, 100, 68, 65, 89, 97, 100, 100, 89, 77, 94, 45, 89, -11, 95, 30, 95, 10, 100, 19, 75, 70, 70,
    26, 86, 0, 65, 6, 100, 76, 96, 44, 100, 73, 97, 85, 58, 100, -2, 100, -3, 0, 47, -94, -16, 75, 5, -1, -6, 37, 47,
    42, 4, 55, 55, 4, -13, 49, 35, 53, 2, -48),
  b = c(87, 83, 94, 93, 100, 79, 61, 91, 97, 100, 99, 88, 77, 89, 44, 92, -17, 91, 14, 95, -122, 100, -3, 75, 73, 81,
    27, 93, 8, 70, 23, 100, 79, 95, 55, 100, 67, 94, 86, 60, 99, -2, 100, -14, -11, -3, -90, 17, 85, -22, -14, -52,
    38, 35, 40, 6, 23, 45, -87, -65, 24, 9, 66, -15, -78)
)
id <- rep(1:80, sample(4, 80, replace = TRUE))
noise <- function() rnorm(80)[id] + rnorm(length(id))
y <- as.integer(noise() > 0.2); shared <- noise()
marker <- function(shift) round(50 + 10 * (shared + noise() + shift * y))
simulated <- data.frame(id, y, a = marker(2), b = marker(1.5), c = marker(1))

obuchowski <- function(d) {
  markers <- d[-(1:2)]; k <- length(markers)
  m <- tapply(d$y, d$id, sum); n <- tapply(1 - d$y, d$id, sum); M <- sum(m); N <- sum(n)
  aucs <- sapply(markers, function(x) mean(pair_scores(x, d$y)))
  centred <- function(outcome, means, size) sapply(1:k, function(j) {
    v <- numeric(nrow(d)); v[d$y == outcome] <- means(pair_scores(markers[[j]], d$y))
    tapply(v, d$id, sum) - size * aucs[j]
  })
  v10 <- centred(1, rowMeans, m); v01 <- centred(0, colMeans, n)
  inflation <- function(size) sum(size > 0) / (sum(size > 0) - 1)
  s10 <- inflation(m) / M * crossprod(v10); s01 <- inflation(n) / N * crossprod(v01)
  s11 <- inflation(m + n) * crossprod(v10, v01)
  covariance <- s10 / M + s01 / N + (s11 + t(s11)) / (M * N)
  contrasts <- cbind(1, -diag(k - 1)); gaps <- contrasts %*% aucs; spread <- contrasts %*% covariance %*% t(contrasts)

  # The jackknife by leaving each cluster out, and the design effect from an analysis of variance of the ranks.
  without <- t(sapply(unique(d$id), function(i) sapply(markers, function(x) mean(pair_scores(x[d$id != i], d$y[d$id != i])))))
  jackknife <- cov(without) * (nrow(without) - 1)^2 / nrow(without)
  worth <- function(x, outcome) {
    id <- factor(d$id[d$y == outcome]); size <- table(id); rows <- length(id)
    squares <- anova(lm(rank(x[d$y == outcome]) ~ id))[["Mean Sq"]]
    icc <- (squares[1] - squares[2]) / (squares[1] + ((rows - sum(size^2) / rows) / (length(size) - 1) - 1) * squares[2])
    rows / (1 + (sum(size^2) / rows - 1) * max(icc, 0))
  }
  clusters <- min(sum(m > 0), sum(n > 0)); df <- k - 1
  wider <- pmax(diag(covariance), diag(jackknife)); across <- contrasts %*% jackknife %*% t(contrasts)
  statistic <- drop(t(gaps) %*% solve(across, gaps))
  list(
    data = as.list(d), aucs = unname(aucs), ses = sqrt(diag(covariance)),
    logit = plogis(qlogis(aucs[[1]]) + qt(c(0.025, 0.975), clusters - 1) * sqrt(wider[[1]]) / dlogis(qlogis(aucs[[1]]))),
    effective = c(worth(markers[[1]], 1), worth(markers[[1]], 0)),
    correlation = (wider[[1]] + wider[[2]] - max(spread[1], across[1])) / (2 * sqrt(wider[[1]] * wider[[2]])),
    difference = c(gaps[1], sqrt(spread[1])),
    omnibus = c(statistic, df, pf(statistic * (clusters - df) / (df * (clusters - 1)), df, clusters - df, lower = FALSE), clusters - df)
  )
}

# Korn and Graubard's effective size for a mean of x, between the clusters (Kish's number) and the rows.
effective <- function(x, id, clusters = length(id)^2 / sum(table(id)^2)) {
  size <- min(mean(x) * (1 - mean(x)) / robust_variance(x, id), length(x))
  max(size * (qnorm(0.975) / qt(0.975, clusters - 1))^2, min(size, clusters))
}
robust_variance <- function(x, id) drop(sandwich::vcovCL(lm(x ~ 1), id, type = "HC0", cadjust = FALSE)) * 80 / 79
rates <- with(simulated, {
  positive <- as.integer(a >= 60); m <- effective(positive[y == 1], id[y == 1]); n <- effective(positive[y == 0], id[y == 0])
  both <- sandwich::vcovCL(lm(positive ~ 0 + factor(y)), id, type = "HC0")
  p <- mean(positive[y == 1]); q <- mean(positive[y == 0])
  r <- cov2cor(both)[1, 2] * (1 - 2 / min(tapply(id, y, function(x) length(x)^2 / sum(table(x)^2))))
  by_log <- function(value, u, v) value * exp(c(0, -1, 1) * qnorm(0.975) * sqrt(u + v - 2 * r * sqrt(u * v)))
  wilson <- function(p, n) c(p, prop.test(p * n, n, correct = FALSE)$conf.int)
  se <- wilson(p, m); fp <- wilson(q, n)
  reach <- function(u, v) sqrt(u^2 + v^2 - 2 * r * u * v)
  gap <- (positive - (b >= 60))[y == 1]; net <- tapply(gap, id[y == 1], sum)
  list(
    sensitivity = se, specificity = wilson(1 - q, n),
    lr_positive = by_log(p / q, (1 - p) / (m * p), (1 - q) / (n * q)),
    lr_negative = by_log((1 - p) / (1 - q), p / (m * (1 - p)), q / (n * (1 - q))),
    odds_ratio = by_log(p * (1 - q) / (q * (1 - p)), 1 / (m * p * (1 - p)), 1 / (n * q * (1 - q))),
    youden = p - q + c(0, -reach(p - se[2], fp[3] - q), reach(se[3] - p, q - fp[2])),
    paired = c(mean(gap), sqrt(sandwich::vcovCL(lm(gap ~ 1), id[y == 1], type = "HC0")),
               pchisq(sum(net)^2 / sum(net^2), 1, lower = FALSE))
  )
})

fit <- glm(y ~ a + b + c, binomial, simulated, control = list(epsilon = 1e-14))
fit <- update(fit, start = coef(fit))  # glm's weights lag one step behind
# Mancl and DeRouen's correction is HC3 for the last weighted least-squares step of the fit.
w <- sqrt(weights(fit, "working")); working <- predict(fit) + residuals(fit, "working")
covariance <- sandwich::vcovCL(lm(I(w * working) ~ 0 + I(w * model.matrix(fit))), id, type = "HC3")
se <- sqrt(diag(covariance)); beta <- coef(fit)
statistic <- drop(beta[3:4] %*% solve(covariance[3:4, 3:4], beta[3:4]))
model <- list(
  coefficients = unname(cbind(beta, beta + outer(se, qt(c(0.025, 0.975), 76)), se, 2 * pt(-abs(beta / se), 76))),
  test = c(statistic, pf(statistic / 2, 2, 76, lower = FALSE))
)

save_reference("clusters", list(
  arteries = obuchowski(arteries), simulated = obuchowski(simulated), rates = rates, model = model
), "sandwich")
