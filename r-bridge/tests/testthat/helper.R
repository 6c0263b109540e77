cohort <- simulate_cohort(90, 60)
experiment <- function(assays = list(Beta = cohort$betas), ...) {
  facts <- data.frame(age = cohort$age, donor = rep(1:45, 2))
  SummarizedExperiment::SummarizedExperiment(assays, colData = facts, ...)
}
quick <- function(x, ...) train_clock(x, ..., max_cpgs = 4, folds = 3)
fit <- quick(experiment())
expected <- predict(fit, cohort$betas)
