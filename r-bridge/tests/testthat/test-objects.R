test_that("every kind of object gives the same ages", {
    betas <- cohort$betas
    m_values <- log2(betas / (1 - betas))
    objects <- list(
        experiment(), experiment(list(betas)),
        experiment(list(CN = betas * 0 + 12, M = m_values)),
        experiment(list(Unmeth = (1 - betas) * 5000, Meth = betas * 5000)),
        experiment(list(
            Beta = HDF5Array::writeHDF5Array(betas, with.dimnames = TRUE)
        )),
        Biobase::ExpressionSet(betas),
        DelayedArray::DelayedArray(betas),
        experiment(list(Beta = DelayedArray::DelayedArray(betas * 2) / 2)),
        t(betas), as.data.frame(betas),
        data.frame(cpg = rownames(betas), betas, row.names = NULL),
        data.frame(age = cohort$age, t(betas)),
        list(betas[, 1:40], betas[, 41:90])
    )
    for (object in objects) {
        expect_equal(predict(fit, object), expected, tolerance = 1e-10)
    }
    expect_equal(predict(fit, betas[, 7])$estimate, expected$estimate[[7]])
})

test_that("an integer NA is a missing value", {
    counts <- function(x) array(as.integer(round(x * 1e6)), dim(x), dimnames(x))
    meth <- counts(cohort$betas)
    meth[fit$cpgs$cpg[[4]], 1] <- NA
    object <- experiment(list(Meth = meth, Unmeth = counts(1 - cohort$betas)))
    expect_match(predict(fit, object, min_coverage = 0)$status[[1]], "filled")
})

test_that("a double NA is a missing value, and raises no warning", {
    betas <- replace(cohort$betas, is.na(cohort$betas), NA_real_)
    expect_warning(expect_equal(quick(betas, cohort$age)$cpgs, fit$cpgs), NA)
    expect_warning(
        expect_equal(predict(fit, 100 * betas, scale = "percent"), expected), NA
    )
})

test_that("sample names come back as given", {
    betas <- cohort$betas[, 1:5]
    colnames(betas) <- c("9370847096_R05C02", "a-b c", "=1+1", "\u00c5sa", "NA")
    expect_identical(predict(fit, betas)$sample, colnames(betas))
})

test_that("scoring reads only the clock's rows of an object on disk", {
    read <- 0
    counted <- cpgclock:::describe(DelayedArray::DelayedArray(cohort$betas))
    access <- counted$rows
    counted$rows <- function(rows) {
        read <<- read + length(rows)
        access(rows)
    }
    data <- list(list(type = "object", value = counted))
    core()$call("score", data, list(clocks = as_argument(fit, "")))
    expect_equal(read, 4)
})

test_that("what calls left in Python is freed before a task's threads start", {
    python <- reticulate::py_run_string(
        local = TRUE, convert = FALSE, "
import gc, types, weakref
gc.disable()
circle = types.ModuleType('circle')
circle.itself = circle
reference = weakref.ref(circle)
del circle
"
    )
    on.exit(reticulate::py_run_string("import gc; gc.enable()"))
    is_freed <- function() is.null(reticulate::py_to_r(python$reference()))
    list_clocks()
    expect_true(is_freed())
})

test_that("an assay is never taken on trust", {
    expect_error(
        predict(fit, experiment(list(counts = cohort$betas))), "assay="
    )
    expect_equal(
        predict(fit, experiment(list(counts = cohort$betas)), assay = "counts"),
        expected
    )
    raw <- experiment(list(Green = cohort$betas, Red = cohort$betas))
    expect_error(
        predict(fit, raw), "its rows are not addresses",
        class = "cpgclock_error"
    )
    expect_error(predict(fit, cohort$betas * 100), "percent")
    expect_error(predict(fit, unname(cohort$betas)), "needs names")
    expect_error(predict(fit, sum), "got a function")
})

test_that("genes and positions come from the row data", {
    sites <- rownames(cohort$betas)
    rows <- data.frame(
        gene = paste0("G", sites), chr = c("chr1", "chrX"),
        pos = seq_along(sites)
    )
    found <- quick(experiment(rowData = rows), no_sex_chromosomes = TRUE)$cpgs
    expect_identical(found$gene, paste0("G", found$cpg))
    expect_identical(found$position, paste0("chr1:", match(found$cpg, sites)))
})

test_that("merged objects keep their names, positions and factors", {
    sites <- rownames(cohort$betas)
    object <- experiment(
        rowData = data.frame(chr = "chr1", pos = seq_along(sites))
    )
    object$slide <- factor(seq_len(ncol(object)) %% 3)
    object$lettered <- paste0("s", object$slide)
    halves <- list(north = object[, 1:40], south = object[, 41:90])
    expect_match(quick(halves)$cpgs$position, "^chr1:")
    other <- quick(cohort$betas + 0.01, cohort$age + 1)
    residuals <- lapply(c("slide", "lettered"), function(covariate) {
        validate_clocks(halves, other, covariates = covariate)$predictions
    })
    expect_equal(residuals[[1]], residuals[[2]])
    expect_identical(unique(residuals[[1]]$group), c("north", "south"))
})

test_that("a matrix's rows and columns get roles, which inspect_data shows", {
    betas <- cbind(cohort$betas, Mean = rowMeans(cohort$betas))
    expect_warning(
        found <- inspect_data(betas),
        "Mean", class = "cpgclock_warning"
    )
    expect_identical(found$samples, colnames(cohort$betas))
    expect_identical(found$left_out$name, "Mean")
    expect_output(print(found), "sites in rows")
    expect_error(inspect_data(cohort$betas, scale = "percentage"), "scale=")
})
