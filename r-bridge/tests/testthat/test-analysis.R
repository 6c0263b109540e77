cohort <- simulate_cohort(160, 120)
fit <- train_clock(cohort$betas[, 1:80], cohort$age, max_cpgs = 4, folds = 3)
sheet <- data.frame(
    age = cohort$age[81:160],
    arm = factor(rep(c("drug", "none"), 40), c("none", "drug")),
    stage = factor(rep(c("a", "b"), each = 40), c("b", "a")),
    code = rep(c(1, 2, 9, 9, 2), 16), weight = 50 + 1:80 %% 17
)
betas <- cohort$betas[, 81:160]
x <- SummarizedExperiment::SummarizedExperiment(
    list(Beta = betas), colData = sheet
)

test_that("a formula, names and a data frame give lm's effect", {
    found <- validate_clocks(
        x, fit, by = "stage",
        covariates = ~ factor(code) + log(weight)
    )
    y <- add_scores(x, found)$clock
    expected <- coef(lm(y ~ age + factor(code) + log(weight) + stage, sheet))[[
        "stagea"
    ]]
    expect_equal(found$associations$effect, expected)
    table <- data.frame(
        plate = sheet$code, w = log(sheet$weight),
        row.names = rownames(sheet)
    )
    again <- validate_clocks(
        x, fit, by = sheet$stage, covariates = table[80:1, ]
    )
    expect_equal(again$associations$effect, expected)
    plain <- validate_clocks(x, fit, by = "arm", covariates = ~ weight + stage)
    expected <- coef(lm(y ~ age + weight + stage + arm, sheet))[["armdrug"]]
    expect_equal(plain$associations$effect, expected)
    expect_match(
        plain$methods, "age + weight + stage + arm was fitted", fixed = TRUE
    )
    expect_error(
        validate_clocks(x, fit, covariates = ~ arm * stage), "no interactions"
    )
})

test_that("a formula gives lm's interaction, against the first levels", {
    validated <- validate_clocks(x, fit, formula = ~ arm * stage)
    y <- add_scores(x, validated)$clock
    expect_equal(
        validated$associations$effect,
        unname(coef(lm(y ~ age + arm * stage, sheet))[3:5])
    )
    other <- validate_clocks(
        x, fit, formula = "arm * stage", baseline = c(arm = "drug")
    )
    expect_equal(other$associations$baseline, c("drug", "b", "drug:b"))
    expect_error(
        validate_clocks(x, fit, covariates = ~ arm + (1 | code)), "group ="
    )
    expect_error(validate_clocks(x, fit, formula = ~ arm + (1 | code)), "group")
    expect_error(
        validate_clocks(x, fit, covariates = ~ arm + stage - stage), "a sum"
    )
})

test_that("many clocks get a row each, and a few of them panels", {
    validated <- validate_clocks(
        x,
        stats::setNames(rep(list(fit), 13), letters[1:13]), by = "arm"
    )
    for (type in c("estimates", "acceleration", "effects")) {
        rows <- ggplot2::ggplot_build(autoplot(
            validated, type
        ))$layout$panel_params[[1]]$y$limits
        expect_setequal(rows, letters[1:13])
    }
    panels <- ggplot2::ggplot_build(autoplot(
        validated, clocks = c("a", "b")
    ))$layout$layout
    expect_equal(nrow(panels), 2)
})

test_that("results go into colData by id, and replace nothing unasked", {
    scores <- score_clocks(x[, 40:1], fit)
    added <- add_scores(
        add_scores(x, scores),
        checked <- qc_samples(x, clocks = fit)
    )
    expect_equal(added$clock, c(rev(scores$estimate), rep(NA, 40)))
    expect_type(added$qc_age_outlier, "logical")
    expect_true(all(is.na(checked$results$sex_mismatch)))
    expect_error(add_scores(added, scores), "overwrite")
})

test_that("plots are ggplot2 objects that draw", {
    grDevices::pdf(NULL)
    on.exit(grDevices::dev.off())
    for (by in c("arm", "weight")) {
        found <- validate_clocks(x, list(one = fit, two = fit), by = by)
        for (type in c("estimates", "acceleration", "effects")) {
            expect_s3_class(plot(found, type, main = "A title"), "ggplot")
        }
    }
    built <- ggplot2::ggplot_build(autoplot(found))$layout
    expect_equal(
        built$panel_params[[1]]$x.range, built$panel_params[[1]]$y.range
    )
    scored <- sum(!is.na(add_scores(x, found)$one))
    panel <- as.character(built$layout$panel[[1]])
    expect_match(panel, paste0("n = ", scored, ", r = 0\\.\\d+\nMAE = "))
    expect_s3_class(plot(qc_samples(x, clocks = fit)), "ggplot")
    expect_error(plot(fit, col = "red"), "ggplot2 layers")
})
