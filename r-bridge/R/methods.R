#' Methods for clocks and results
#'
#' @param x,object A clock, or the result of a task such as [validate_clocks()].
#' @param newdata Methylation data, as for [score_clocks()].
#' @param ... For `predict`, options of [score_clocks()].
#' @return `predict` gives the table of [score_clocks()], `coef` a named vector,
#'     and `summary` the metrics and sites. For a clock with curves or trees,
#'     `coef` warns that it is not the whole.
#' @examples
#' clock <- read_clock("weidner2014")
#' coef(clock)
#' predict(clock, c(cg02228185 = 0.6, cg25809905 = 0.7, cg17861230 = 0.25))
#' @name cpgclock-methods
NULL

#' @rdname cpgclock-methods
#' @export
print.cpgclock_clock <- function(x, ...) {
    writeLines(formatDL(
        names(x$about), unlist(x$about), width = 90, indent = 16
    ))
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
    if (!is.null(object$caveat)) {
        warning(object$caveat, call. = FALSE)
    }
    c(
        "(Intercept)" = object$intercept,
        stats::setNames(object$cpgs$coefficient, object$cpgs$cpg)
    )
}

#' @rdname cpgclock-methods
#' @export
print.cpgclock_results <- function(x, ...) {
    shown <- c(
        "method", "clock", "n_cpgs", "mae", "offset", "mae_without_offset",
        "r2", "note"
    )
    print(
        x$results[intersect(shown, names(x$results))], digits = 3,
        row.names = FALSE
    )
    if (NROW(x$associations) > 0) {
        shown <- c(
            "clock", "contrast", "effect", "lower", "upper", "p_value",
            "p_adjusted"
        )
        writeLines("")
        print(x$associations[shown], digits = 3, row.names = FALSE)
    }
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
print.cpgclock_qc <- function(x, ...) {
    writeLines(x$findings)
    invisible(x)
}
