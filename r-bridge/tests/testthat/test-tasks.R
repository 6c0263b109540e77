test_that("the target and the group may be columns or vectors", {
    expect_equal(quick(cohort$betas, unname(cohort$age))$cpgs, fit$cpgs)
    expect_equal(quick(cohort$betas, rev(cohort$age))$cpgs, fit$cpgs)
    sheet <- data.frame(id = names(cohort$age), Age = unname(cohort$age))
    expect_equal(quick(cohort$betas, samples = sheet)$cpgs, fit$cpgs)
    by_name <- quick(experiment(), group = "litter")
    expect_equal(
        quick(experiment(), group = factor(rep(1:45, 2)))$metrics,
        by_name$metrics
    )
})

test_that("results are plain data that another process can use", {
    trees <- quick(experiment(), model = "gradient-boosting:20")
    saved <- tempfile()
    saveRDS(list(list(fit, trees), cohort$betas), saved)
    code <- sprintf(
        "x=readRDS('%s'); saveRDS(cpgclock::score_clocks(x[[2]],x[[1]]), '%s')",
        saved, saved
    )
    system2(
        file.path(R.home("bin"), "Rscript"), c("-e", shQuote(code)),
        stderr = FALSE
    )
    expect_equal(readRDS(saved), score_clocks(cohort$betas, list(fit, trees)))
})

test_that("the core's errors and warnings are R conditions", {
    expect_error(
        quick(experiment(), select = "kbets"), "kbest", class = "cpgclock_error"
    )
    expect_error(
        quick(experiment(), max_cpg = 3), "max_cpgs", class = "cpgclock_error"
    )
    expect_error(train_clock(experiment(), "age", 10), "Name each option")
    ages <- replace(cohort$age, 3, NA)
    expect_warning(
        quick(cohort$betas, ages), names(ages)[[3]],
        class = "cpgclock_warning"
    )
})

test_that("a clock is written once and read back", {
    path <- write_clock(fit, tempfile(fileext = ".yaml"))
    expect_equal(predict(read_clock(path), cohort$betas), expected)
    expect_true(file.exists(sub("yaml$", "onnx", path)))
    expect_error(write_clock(fit, path), "exists")
    expect_true("horvath2013" %in% list_clocks()$id)
})

test_that("coefficients are those of lm", {
    sites <- rownames(stats::na.omit(cohort$betas))[1:3]
    ours <- train_clock(
        experiment(), only = sites, select = "none", model = "linear", folds = 3
    )
    theirs <- coef(lm(cohort$age ~ t(cohort$betas[sites, ])))
    expect_equal(
        unname(coef(ours)[c("(Intercept)", sites)]), unname(theirs),
        tolerance = 1e-5
    )
})

test_that("the other tasks give tables and plots", {
    top <- select_cpgs(experiment(), select = "kbest:1")
    correlations <- cor(t(cohort$betas), cohort$age, use = "pairwise")
    expect_identical(
        top$cpg,
        rownames(correlations)[[which.max(abs(correlations))]]
    )
    out <- tempfile()
    compared <- compare_methods(
        experiment(),
        select = c("kbest:2", "kbest:6"), folds = 3, out = out
    )
    expect_equal(summary(compared)$n_cpgs, c(2, 6))
    expect_true(file.exists(file.path(out, "report.html")))
    validated <- validate_clocks(
        others,
        c(list(fit), compared$clocks), population$age
    )
    errors <- predict(fit, others)$estimate - population$age[91:150]
    expect_equal(validated$results$mae[[1]], mean(abs(errors), na.rm = TRUE))
    expect_output(print(calibrate_clock(others, fit, population$age)), "parent")
    grDevices::pdf(NULL)
    on.exit(grDevices::dev.off())
    for (result in list(fit, read_clock("weidner2014"), compared, validated)) {
        expect_s3_class(plot(result), "ggplot")
        expect_output(print(result))
    }
})

test_that("a fit knows its training samples, whatever they are called", {
    some <- cohort$betas[, 1:30]
    colnames(some) <- paste0("renamed", 1:30)
    expect_error(
        validate_clocks(some, fit, unname(cohort$age[1:30])), "was trained on"
    )
    expect_warning(
        found <- validate_clocks(population$betas, fit, population$age),
        "Left out 90"
    )
    expect_lte(found$results$n_samples, 60)
    expect_false(grepl(colnames(cohort$betas)[[1]], fit$yaml))
})

test_that("the core is never asked for by its bare name", {
    expect_error(requirement("cpgclock-from-an-index"), "source")
    expect_match(requirement(tempdir()), "^cpgclock @ file://")
})

test_that("a named list names its clocks, and all gives a column for each", {
    betas <- cbind(A = c(cg02228185 = 0.7, cg25809905 = 0.6, cg17861230 = 0.15))
    named <- score_clocks(
        betas,
        list(pyro = "weidner2014", again = read_clock("weidner2014"))
    )
    expect_equal(named$clock, c("pyro", "again"))
    partly <- score_clocks(
        betas, c("weidner2014", one = "weidner2014", "weidner2014")
    )
    expect_equal(partly$clock, c("weidner2014 (1)", "one", "weidner2014 (2)"))
    expect_warning(
        wide <- score_clocks(betas, "all", wide = TRUE),
        "give no estimate"
    )
    expect_equal(wide$weidner2014, 30.005)
    expect_equal(wide$horvath2013_status, "low_coverage")
    lacking <- betas[-2, , drop = FALSE]
    expect_equal(
        score_clocks(lacking, "weidner2014", reference = betas)$estimate, 30.005
    )
    expect_equal(list_clocks(tissue = "cortex")$id, "cortical2020")
    expect_error(fetch_clock("dunedinpace"), "accept_terms = TRUE")
})

test_that("a data frame, a vector or a sparse matrix is imported", {
    terms <- c(
        "(Intercept)" = 1, cg00000011 = 2, cg00000022 = 1, cg00000033 = 0
    )
    tables <- list(
        terms,
        data.frame(var = names(terms), beta = terms), Matrix::Matrix(terms)
    )
    rownames(tables[[3]]) <- names(terms)
    for (table in tables) {
        clock <- import_clock(table, transform = "log", shift = 2)
        expect_equal(
            predict(clock, c(cg00000011 = 0.2, cg00000022 = 0.5))$estimate,
            exp(1.9) - 2
        )
    }
})

test_that("a clock keeps its tables in R", {
    dog <- read_clock("mammal_universal2", species = "dog")
    path <- write_clock(dog, file.path(tempfile(), "dog.yaml"))
    expect_equal(read_clock(path)$about$species, "Canis lupus familiaris")
    expect_length(list.files(dirname(path), "csv$"), 1)
    network <- read_clock("altumage")
    path <- write_clock(network, file.path(tempfile(), "network.yaml"))
    expect_length(list.files(dirname(path), "f32$"), 1)
})

test_that("a store, a transfer and a check give what the other functions do", {
    cohort <- simulate_cohort(120, 50)
    sheet <- data.frame(
        sample = names(cohort$age), age = cohort$age, half = rep(1:2, 60)
    )
    store <- convert_data(cohort$betas, tempfile(), samples = sheet)
    expect_error(convert_data(cohort$betas, store), "overwrite = TRUE")
    moved <- transfer_clock(store, "half=1", "half=2", model = "linear")
    second <- sheet$half == 2
    errors <- predict(moved$first, cohort$betas[, second])$estimate -
        sheet$age[second]
    expect_equal(moved$results$mae[[2]], mean(abs(errors)), tolerance = 1e-5)
    path <- write_clock(moved$second, tempfile(fileext = ".yaml"))
    expect_match(check_clock(path)[["check"]], "onnx agrees")
})

test_that("a clock for a depth keeps its table, and scores read counts", {
    shallow <- train_clock(cohort$betas, cohort$age, for_depth = 3, folds = 3)
    expect_true(3 %in% shallow$depths$depth)
    reads <- data.frame(
        site = rownames(others),
        methylated = round(4 * others[, 1]), depth = 4
    )
    few <- predict(shallow, cbind(sample = "a", na.omit(reads)))
    many <- predict(shallow, others[, 1, drop = FALSE])
    expect_gt(few$upper - few$lower, many$upper - many$lower)
})
