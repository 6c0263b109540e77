#' @details [train_clock()] builds a clock, and [score_clocks()] estimates ages
#'     with it or with a published one. [qc_samples()] checks a cohort,
#'     [validate_clocks()] tests what goes with age acceleration, and
#'     [write_clock()] makes the files to share. All of them call the Python
#'     core, which [install_core()] sets up. `vignette("cpgclock")` shows them
#'     in use.
#' @return Each function's page says what it gives. Results are plain R data.
#' @examples
#' betas <- c(cg02228185 = 0.6, cg25809905 = 0.7, cg17861230 = 0.25)
#' score_clocks(betas, "weidner2014")
"_PACKAGE"
