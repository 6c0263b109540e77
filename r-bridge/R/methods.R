#' Methods for clocks and results
#'
#' @param x,object A clock, or the result of [compare_methods()] or [validate_clocks()].
#' @param newdata Methylation data, as for [score_clocks()].
#' @param ... For `predict`, options of [score_clocks()]. For `plot`, graphical parameters.
#' @return `predict` gives the table of [score_clocks()], `coef` a named vector, and `summary` the
#'   metrics and sites. For a clock with curves or trees, `coef` warns that it is not the whole.
#' @examples
#' clock <- read_clock("weidner2014")
#' coef(clock)
#' predict(clock, c(cg02228185 = 0.6, cg25809905 = 0.7, cg17861230 = 0.25))
#' @name cpgclock-methods
NULL

#' @rdname cpgclock-methods
#' @export
print.cpgclock_clock <- function(x, ...) {
  writeLines(formatDL(names(x$about), unlist(x$about), width = 90, indent = 16))
  invisible(x)
}

#' @rdname cpgclock-methods
#' @export
summary.cpgclock_clock <- function(object, ...) {
  list(metrics = unlist(object$metrics), cpgs = object$cpgs)
}

#' @rdname cpgclock-methods
#' @importFrom stats predict
#' @export
predict.cpgclock_clock <- function(object, newdata, ...) {
  score_clocks(newdata, object, ...)
}

#' @rdname cpgclock-methods
#' @importFrom stats coef
#' @export
coef.cpgclock_clock <- function(object, ...) {
  if (!is.null(object$caveat)) warning(object$caveat, call. = FALSE)
  c("(Intercept)" = object$intercept, stats::setNames(object$cpgs$coefficient, object$cpgs$cpg))
}

#' @rdname cpgclock-methods
#' @export
plot.cpgclock_clock <- function(x, ...) {
  if (is.null(x$predictions)) {
    top <- utils::tail(x$cpgs[order(x$cpgs$weight), ], 25)
    graphics::dotchart(top$weight, top$cpg, xlab = "Weight", ...)
  } else {
    plot_estimates(x$predictions, x$unit, "Out of fold", ...)
  }
  invisible(x)
}

#' @rdname cpgclock-methods
#' @export
print.cpgclock_results <- function(x, ...) {
  shown <- c("method", "clock", "n_cpgs", "mae", "offset", "mae_without_offset", "r2", "note")
  print(x$results[intersect(shown, names(x$results))], digits = 3, row.names = FALSE)
  invisible(x)
}

#' @rdname cpgclock-methods
#' @export
print.cpgclock_inspection <- function(x, ...) {
  writeLines(x$text)
  invisible(x)
}

#' @rdname cpgclock-methods
#' @export
summary.cpgclock_results <- function(object, ...) {
  object$results
}

#' @rdname cpgclock-methods
#' @export
plot.cpgclock_comparison <- function(x, ...) {
  results <- x$results[!is.na(x$results$r2), ]
  graphics::plot(results$n_cpgs, results$r2, log = "x", xlab = "Sites", ylab = "R squared", ...)
  graphics::text(results$n_cpgs, results$r2, results$method, pos = 3, cex = 0.7, xpd = NA)
  invisible(x)
}

#' @rdname cpgclock-methods
#' @export
plot.cpgclock_validation <- function(x, ...) {
  results <- x$results[x$results$n_samples > 0, ]
  across <- ceiling(sqrt(nrow(results)))
  before <- graphics::par(mfrow = c(ceiling(nrow(results) / across), across))
  on.exit(graphics::par(before))
  for (at in seq_len(nrow(results))) {
    own <- x$predictions[x$predictions$clock == results$clock[[at]], ]
    plot_estimates(own, results$unit[[at]], results$clock[[at]], ...)
  }
  invisible(x)
}

plot_estimates <- function(table, unit, title, ...) {
  labels <- paste0(c("Actual", "Estimate"), " (", unit, ")")
  defaults <- list(xlab = labels[[1]], ylab = labels[[2]], main = title)
  settings <- utils::modifyList(defaults, list(...))
  do.call(graphics::plot, c(list(table$actual, table$estimate), settings))
  graphics::abline(0, 1, col = "grey50")
}
