# Tests and standardised differences for Table 1. Writes groups.json.
set.seed(1)
n <- 150
group <- sample(0:2, n, replace = TRUE)
data <- data.frame(
  stage = c("none", "mild", "severe")[group + 1],
  disease = as.integer(group == 2),
  x = round(rnorm(n, group / 3), 1),
  age = round(rnorm(n, 60 + group, 9)),
  sex = sample(c("F", "M"), n, replace = TRUE),
  ward = sample(c("a", "b", "c", "d"), n, replace = TRUE, prob = c(10, 6, 1, 1)),
  rare = rbinom(n, 1, 0.05)
)

# The Mahalanobis distance between two groups' dummy variables.
smd <- function(x, g) {
  columns <- if (is.numeric(x)) cbind(x) else model.matrix(~x)[, -1, drop = FALSE]
  method <- if (is.numeric(x)) "unbiased" else "ML"
  moments <- lapply(unique(g), function(level) cov.wt(columns[g == level, , drop = FALSE], method = method))
  mean(combn(moments, 2, function(m) sqrt(mahalanobis(m[[1]]$center, m[[2]]$center, (m[[1]]$cov + m[[2]]$cov) / 2))))
}

described <- function(g, ranks) list(
  age.all.mean = mean(data$age), age.all.sd = sd(data$age), age.all.median = median(data$age),
  age.p = ranks(data$age ~ g)$p.value, age.smd = smd(data$age, g),
  sex.p = chisq.test(data$sex, g, correct = FALSE)$p.value, sex.smd = smd(data$sex, g),
  ward.p = fisher.test(data$ward, g, workspace = 1e7)$p.value, ward.smd = smd(data$ward, g),
  rare.p = fisher.test(data$rare, g)$p.value, rare.smd = smd(factor(data$rare), g)
)

jsonlite::write_json(list(
  data = as.list(data),
  yes_no = described(data$disease, wilcox.test),
  classes = described(factor(data$stage), kruskal.test),
  exact = wilcox.test(c(1, 2, 4, 7), c(3, 5, 6, 8, 9))$p.value
), "groups.json", auto_unbox = TRUE, digits = NA)
