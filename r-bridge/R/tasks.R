#' Train a clock
#'
#' Chooses sites, fits a clock, and measures it by nested cross-validation.
#'
#' @param x Methylation data with samples in columns: a minfi object other than an `RGChannelSet`,
#'   a `SummarizedExperiment` (in memory or HDF5-backed), an `ExpressionSet`, a matrix, a data
#'   frame, a named vector for one sample, or a file's path. A list of these is merged.
#' @param target The name of a `colData` column (by default, age) or a vector. A vector with names
#'   is joined by them, and one without is taken in the order of the samples.
#' @param ... Any option of the core, spelt with underscores: `max_cpgs`, `select`, `model`,
#'   `folds`, `group`, `seed`, `scale`, `samples` and the others that `cpgclock train --help` lists.
#'   `folds` and `group` are given as `target` is.
#' @param out A folder for the HTML report and the other files that the command line writes.
#' @param overwrite Whether to replace earlier results.
#' @return A clock, as plain R data, with `metrics`, `predictions`, `cpgs` and `ladder`.
#' @examples
#' cohort <- simulate_cohort(80, 100)
#' fit <- train_clock(cohort$betas, cohort$age, max_cpgs = 3, folds = 3)
#' summary(fit)
#' plot(fit)
#' @export
train_clock <- function(x, target = NULL, ..., out = NULL, overwrite = FALSE) {
  call_core("train", x, target = target, ..., out = out, overwrite = overwrite)
}

#' Choose sites
#'
#' @inheritParams train_clock
#' @return A data frame with each site that the chain `select` keeps.
#' @examples
#' cohort <- simulate_cohort(80, 100)
#' select_cpgs(cohort$betas, cohort$age, select = "kbest:5")
#' @export
select_cpgs <- function(x, target = NULL, ...) {
  call_core("select", x, target = target, ...)
}

#' Compare methods on the same folds
#'
#' @inheritParams train_clock
#' @param ... `preset`, or vectors `select` and `model`, and any option of [train_clock()].
#' @return A list with `results`, `clocks`, `frequency` and `predictions`.
#' @examples
#' cohort <- simulate_cohort(80, 100)
#' compare_methods(cohort$betas, cohort$age, select = c("kbest:3", "kbest:9"), folds = 3)
#' @export
compare_methods <- function(x, target = NULL, ..., out = NULL, overwrite = FALSE) {
  call_core("compare", x, target = target, ..., out = out, overwrite = overwrite)
}

#' Estimate ages
#'
#' @inheritParams train_clock
#' @param clocks A clock, a published clock's name or a YAML file, or a list of them.
#' @param ... Options of the core, such as `older_than`, `level`, `group` and `scale`. `report` and
#'   `audit` name an HTML page and a JSON record to write.
#' @return A data frame with a row for each clock and sample.
#' @examples
#' betas <- c(cg02228185 = 0.6, cg25809905 = 0.7, cg17861230 = 0.25)
#' score_clocks(betas, "weidner2014")
#' @export
score_clocks <- function(x, clocks, ...) {
  call_core("score", x, clocks = clocks, ...)
}

#' Test clocks against known ages
#'
#' @inheritParams score_clocks
#' @inheritParams train_clock
#' @param ... Options of the core, such as `covariates`, `by` and `scale`.
#' @return A list with `results`, a row for each clock, and `predictions`, with age acceleration.
#' @examples
#' cohort <- simulate_cohort(120, 100)
#' fit <- train_clock(cohort$betas[, 1:80], cohort$age, max_cpgs = 3, folds = 3)
#' validate_clocks(cohort$betas[, 81:120], fit, cohort$age)
#' @export
validate_clocks <- function(x, clocks, target = NULL, ..., out = NULL, overwrite = FALSE) {
  call_core("validate", x, clocks = clocks, target = target, ..., out = out, overwrite = overwrite)
}

#' Fit a clock to your own assay
#'
#' @inheritParams train_clock
#' @param clock A clock, a published clock's name or a YAML file.
#' @param ... Options of the core, such as `group` and `id`.
#' @return A new clock that names its parent, with intervals from these samples.
#' @examples
#' cohort <- simulate_cohort(120, 100)
#' fit <- train_clock(cohort$betas[, 1:80], cohort$age, max_cpgs = 3, folds = 3)
#' calibrate_clock(cohort$betas[, 81:120], fit, cohort$age)
#' @export
calibrate_clock <- function(x, clock, target = NULL, ...) {
  call_core("calibrate", x, clock = clock, target = target, ...)
}

#' Read, write and list clocks
#'
#' `read_clock()` proves a clock by its own test cases. `write_clock()` writes a YAML file and an
#' ONNX file beside it.
#'
#' @param path A YAML file or, for reading, a published clock's name.
#' @inheritParams calibrate_clock
#' @param ... `older_than`, the age limits that the ONNX file answers for, and `overwrite`.
#' @return A clock, the path, and a data frame of the published clocks with their terms.
#' @examples
#' list_clocks()[, c("id", "n_cpgs", "unit")]
#' path <- write_clock(read_clock("hannum2013"), tempfile(fileext = ".yaml"))
#' read_clock(path)
#' @export
read_clock <- function(path) {
  call_core("read_clock", clock = path.expand(path))
}

#' @rdname read_clock
#' @export
write_clock <- function(clock, path, ...) {
  call_core("write_clock", clock = clock, path = path.expand(path), ...)
  invisible(path)
}

#' @rdname read_clock
#' @export
list_clocks <- function() {
  call_core("list_clocks")
}

#' Simulate a cohort
#'
#' Simulated data for trying things out. It says nothing about real accuracy.
#'
#' @param n_samples,n_sites Its size.
#' @param ... `seed`.
#' @return A list with the matrix `betas` and the named vector `age`.
#' @examples
#' str(simulate_cohort(20, 50))
#' @export
simulate_cohort <- function(n_samples, n_sites, ...) {
  made <- call_core("simulate", n_samples = n_samples, n_sites = n_sites, ...)
  dimnames(made$betas) <- list(made$sites, made$samples)
  list(betas = made$betas, age = stats::setNames(as.vector(made$age), made$samples))
}
