#' Check a cohort's samples
#'
#' Checks each sample's sex, identity, age and tissue, and estimates its cell
#' fractions.
#'
#' @inheritParams train_clock
#' @param ... Any other option that `cpgclock qc --help` lists, spelt with
#'     underscores.
#' @param clocks The clocks to check ages with, if not the published ones that
#'     fit each sample.
#' @param cell_reference `"blood"`, `"cord-blood"`, `"saliva"`, the name of
#'     another reference that ships, or a matrix with a column for each cell
#'     type. The default follows the tissue and ages.
#' @return A list with the data frames `results` and `cells`, and the paragraph
#'     `methods`.
#' @examples
#' betas <- simulate_cohort(40, 200)$betas
#' qc_samples(cbind(betas, again = betas[, 1]))
#' @export
qc_samples <- function(
    x, target = NULL, ..., clocks = NULL, cell_reference = NULL, samples = NULL,
    scale = NULL, out = NULL, overwrite = FALSE
) {
    call_core(
        "qc", x, target = target, clocks = clocks,
        cell_reference = cell_reference, samples = samples, scale = scale,
        out = out, overwrite = overwrite, ...
    )
}

#' Test clocks against known ages, and test what goes with age acceleration
#'
#' @inheritParams score_clocks
#' @inheritParams qc_samples
#' @inheritParams train_clock
#' @param ... Any other option that `cpgclock validate --help` lists, spelt with
#'     underscores.
#' @param by A category or a number to test, given as `target` is.
#' @param formula Columns and interactions to test in place of `by`, such as
#'     `~ arm * visit`.
#' @param baseline The level of `by` that the others are set against, or levels
#'     named by the columns of `formula`. The default is the first of a factor
#'     whose levels were put in an order, or else one named like controls, or
#'     the first.
#' @param covariates What to adjust for: a formula such as
#'     `~ sex + factor(batch)`, names of columns, or a data frame with the
#'     samples' ids as its row names or in a column.
#' @param adjust_cells Whether to adjust for estimated cell fractions too.
#' @param controls A condition such as `"disease=control"`, to fit the age trend
#'     only there.
#' @param group Each sample's person, given as `target` is, where there are
#'     repeats.
#' @return A list with the data frames `results`, `predictions`, `associations`,
#'     `left_out` (the clocks that do not suit the samples) and, for
#'     `older_than`, `evidence`, and the paragraph `methods`.
#' @examples
#' cohort <- simulate_cohort(120, 100)
#' fit <- train_clock(cohort$betas[, 1:80], cohort$age, max_cpgs = 3, folds = 3)
#' disease <- rep(c("case", "control"), 20)
#' validate_clocks(cohort$betas[, 81:120], fit, cohort$age, by = disease)
#' @export
validate_clocks <- function(
    x, clocks, target = NULL, ..., by = NULL, formula = NULL, baseline = NULL,
    covariates = NULL, adjust_cells = FALSE, cell_reference = NULL,
    controls = NULL, group = NULL, samples = NULL, scale = NULL, out = NULL,
    overwrite = FALSE
) {
    sheet <- if (is.null(samples)) sample_data(x) else samples
    if (inherits(covariates, "formula")) {
        covariates <- formula_columns(covariates, sheet)
    }
    if (!is.null(formula)) {
        baseline <- formula_baselines(formula, baseline, controls, sheet)
        if (!is.character(formula)) formula <- deparse1(formula)
    } else if (is.null(baseline) && is.null(controls)) {
        baseline <- chosen_first_level(by, sheet)
    }
    call_core(
        "validate", x, clocks = clocks, target = target, by = by,
        formula = formula, baseline = baseline, covariates = covariates,
        adjust_cells = adjust_cells, cell_reference = cell_reference,
        controls = controls, group = group, samples = samples, scale = scale,
        out = out, overwrite = overwrite, ...
    )
}

#' Add results to an object's sample data
#'
#' @param x A `SummarizedExperiment` such as a minfi object, or an
#'     `ExpressionSet`.
#' @param scores The result of [score_clocks()], [validate_clocks()] or
#'     [qc_samples()].
#' @param overwrite Whether to replace columns that `x` has already.
#' @return `x` with a column for each clock and its `_status`, and its
#'     `_acceleration` from a validation. Those from quality control start with
#'     `qc_` or `cells_`. Samples join by id.
#' @examplesIf requireNamespace("SummarizedExperiment", quietly = TRUE)
#' betas <- cbind(A = c(cg02228185 = 0.6, cg25809905 = 0.7, cg17861230 = 0.25))
#' x <- SummarizedExperiment::SummarizedExperiment(list(Beta = betas))
#' add_scores(x, score_clocks(x, "weidner2014"))$weidner2014
#' @export
add_scores <- function(x, scores, overwrite = FALSE) {
    if (is.null(sheet <- sample_data(x))) {
        stop("Give a SummarizedExperiment or an ExpressionSet.", call. = FALSE)
    }
    for (table in score_tables(scores)) {
        rows <- match(rownames(sheet), table$sample)
        if (all(is.na(rows))) {
            stop("The scores are of other samples.", call. = FALSE)
        }
        new <- setdiff(names(table), "sample")
        if (!overwrite && length(taken <- intersect(new, names(sheet)))) {
            stop(
                toString(taken),
                ": x has these already. Pass overwrite = TRUE.", call. = FALSE
            )
        }
        for (name in new) {
            x[[name]] <- table[[name]][rows]
        }
    }
    x
}

# Tables with a row for each sample.
score_tables <- function(scores) {
    renamed <- function(table, names) stats::setNames(table, c("sample", names))
    if (inherits(scores, "cpgclock_qc")) {
        prefixed <- function(table, prefix) {
            renamed(table, paste0(prefix, names(table)[-1]))
        }
        return(list(
            prefixed(scores$results, "qc_"),
            prefixed(scores$cells, "cells_")
        ))
    }
    table <- if (is.data.frame(scores)) scores else scores$predictions
    if (!"clock" %in% names(table)) {
        return(list(table))
    }
    suffixes <- c(
        estimate = "", status = "_status",
        acceleration_residual = "_acceleration"
    )
    suffixes <- suffixes[names(suffixes) %in% names(table)]
    lapply(unique(table$clock), function(clock) {
        renamed(
            table[table$clock == clock, c("sample", names(suffixes))],
            paste0(clock, suffixes)
        )
    })
}

sample_data <- function(x) {
    if (!isS4(x)) {
        return(NULL)
    }
    columns <- attr(x, "colData", exact = TRUE)
    if (is.null(columns)) {
        attr(attr(x, "phenoData", exact = TRUE), "data", exact = TRUE)
    } else {
        as.data.frame(columns, optional = TRUE)
    }
}

# The names of a formula's columns or, if it has expressions, their values
# beside the samples' ids.
formula_columns <- function(formula, sheet) {
    if (any(c("|", "||") %in% all.names(formula))) {
        stop(
            "Random effects are not fitted here. Name the person with ",
            "group = for errors that allow for repeats, or use lme4 after ",
            "add_scores().", call. = FALSE
        )
    }
    terms <- stats::terms(formula)
    used <- as.list(attr(terms, "variables"))[-1]
    is_sum <- all(attr(terms, "order") == 1) &&
        length(used) == length(labels(terms))
    if (!is_sum || !attr(terms, "intercept")) {
        stop(
            "covariates is a sum such as ~ sex + batch, with no ",
            "interactions. Those go in formula =.", call. = FALSE
        )
    }
    if (all(vapply(used, is.name, TRUE))) {
        return(lapply(used, as.character))
    }
    if (!inherits(sheet, c("data.frame", "DataFrame"))) {
        stop(
            "A formula with expressions needs colData, or a data frame as ",
            "samples.", call. = FALSE
        )
    }
    sheet <- as.data.frame(sheet, optional = TRUE)
    values <- stats::model.frame(formula, sheet, na.action = stats::na.pass)
    values <- do.call(
        data.frame,
        c(lapply(values, unclass_numbers), check.names = FALSE)
    )
    rownames(values) <- sample_ids(sheet)
    values
}

unclass_numbers <- function(x) if (is.factor(x)) x else unclass(x)

sample_ids <- function(sheet) {
    if (.row_names_info(sheet) > 0 && is.character(attr(sheet, "row.names"))) {
        return(rownames(sheet))
    }
    column <- grep(
        "^(sample[._ ]?(id|name)?|id)$", names(sheet), ignore.case = TRUE
    )
    if (length(column) != 1) {
        stop("Give samples the ids as its row names.", call. = FALSE)
    }
    sheet[[column]]
}

# "column=level" for each factor whose levels were put in an order, and then for
# those stated.
formula_baselines <- function(formula, stated, controls, sheet) {
    columns <- if (is.character(formula)) {
        all.vars(str2lang(formula))
    } else {
        all.vars(formula)
    }
    columns <- setdiff(columns, trimws(sub("=.*", "", controls)))
    chosen <- unlist(Map(chosen_first_level, columns, list(sheet)))
    spelt <- function(x) if (is.null(names(x))) x else paste0(names(x), "=", x)
    as.list(c(spelt(chosen), spelt(unlist(stated))))
}

chosen_first_level <- function(by, sheet) {
    if (is.character(by) && length(by) == 1 && by %in% names(sheet)) {
        by <- sheet[[by]]
    }
    levels <- if (is.factor(by)) levels(droplevels(by))
    if (is.unsorted(levels)) levels[[1]]
}
