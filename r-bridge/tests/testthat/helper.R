population <- simulate_cohort(150, 60)
cohort <- list(betas = population$betas[, 1:90], age = population$age[1:90])
others <- population$betas[, 91:150]
experiment <- function(assays = list(Beta = cohort$betas), ...) {
    facts <- data.frame(age = cohort$age, litter = rep(1:45, 2))
    SummarizedExperiment::SummarizedExperiment(assays, colData = facts, ...)
}
quick <- function(x, ...) train_clock(x, ..., max_cpgs = 4, folds = 3)
fit <- quick(experiment())
expected <- predict(fit, cohort$betas)
