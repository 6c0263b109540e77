#' Plots of clocks and results
#'
#' `autoplot()` makes a ggplot2 object. `plot()` also draws it.
#'
#' @param x,object A clock, or the result of [compare_methods()],
#'     [validate_clocks()] or [qc_samples()].
#' @param type For a validation, `"estimates"`, `"acceleration"` or `"effects"`.
#'     For quality control, `"ages"`, `"sex"` or `"cells"`.
#' @param clocks For a validation, the clocks to draw, if not all. Up to 12 get
#'     a panel each, and any more a row each.
#' @param main,xlab,ylab A title and labels, in place of the usual ones.
#' @param ... For `plot`, the arguments of `autoplot`.
#' @return A ggplot2 object.
#' @examples
#' plot(read_clock("vidalbralo2016"))
#' @name cpgclock-plots
#' @importFrom ggplot2 aes autoplot facet_wrap geom_point ggplot labs theme
#'     .data
#' @aliases autoplot
#' @export autoplot
NULL

#' @rdname cpgclock-plots
#' @export
plot.cpgclock_clock <- function(x, ..., main = NULL, xlab = NULL, ylab = NULL) {
    labels <- Filter(length, list(title = main, x = xlab, y = ylab))
    invisible(print(autoplot(x, ...) + do.call(labs, labels)))
}

#' @rdname cpgclock-plots
#' @export
plot.cpgclock_results <- plot.cpgclock_clock

#' @rdname cpgclock-plots
#' @export
plot.cpgclock_qc <- plot.cpgclock_clock

#' @rdname cpgclock-plots
#' @export
autoplot.cpgclock_clock <- function(object, ...) {
    refuse_extras(...)
    if (!is.null(object$predictions)) {
        return(estimates_plot(cbind(
            object$predictions, clock = "Out of fold", unit = object$unit
        )))
    }
    top <- utils::tail(object$cpgs[order(object$cpgs$weight), ], 25)
    figure(top, aes(.data$weight, in_order(.data$cpg))) +
        geom_point(colour = colours[[1]]) +
        labs(x = "Weight", y = NULL)
}

#' @rdname cpgclock-plots
#' @export
autoplot.cpgclock_comparison <- function(object, ...) {
    refuse_extras(...)
    results <- object$results[order(-object$results$mae, na.last = NA), ]
    results$label <- in_order(sprintf(
        "%s (%d sites)", results$method,
        as.integer(results$n_cpgs)
    ))
    interval <- aes(
        xmin = min(.data$mae) + .data$mae_difference_lower,
        xmax = min(.data$mae) + .data$mae_difference_upper
    )
    figure(results, aes(.data$mae, .data$label)) +
        ggplot2::geom_vline(xintercept = min(results$mae), colour = "grey60") +
        list(ggplot2::geom_linerange(interval, na.rm = TRUE))[
            nrow(results) > 1
        ] +
        geom_point(colour = colours[[1]], size = 2) +
        labs(
            x = paste(
                "Mean absolute error, with the paired 95% interval",
                "against the least"
            ),
            y = NULL
        )
}

#' @rdname cpgclock-plots
#' @export
autoplot.cpgclock_validation <- function(
    object, type = c("estimates", "acceleration", "effects"), ...,
    clocks = object$results$clock
) {
    refuse_extras(...)
    if (length(absent <- setdiff(clocks, object$results$clock))) {
        stop(
            "These results have no clock ", toString(absent), ".", call. = FALSE
        )
    }
    table <- object$predictions[object$predictions$clock %in% clocks, ]
    table <- table[!is.na(table$estimate + table$actual), ]
    terms <- unique(object$associations$term)
    term <- if (length(terms) == 1 || is.numeric(table$group)) {
        terms[[1]]
    } else {
        "Group"
    }
    in_rows <- length(unique(table$clock)) > most_panels
    draw_acceleration <- if (in_rows) acceleration_rows else acceleration_plot
    adjusted <- paste("Adjusted for", object$results$adjusted_for[[1]])
    switch(
        match.arg(type),
        estimates = if (in_rows) {
            correlation_rows(
                table, "estimate", "actual",
                "Correlation of estimate with actual"
            )
        } else {
            estimates_plot(table) + labs(colour = term)
        },
        acceleration = draw_acceleration(table, term) +
            labs(caption = adjusted),
        effects = effects_plot(object$associations, clocks) +
            labs(caption = adjusted)
    )
}

#' @rdname cpgclock-plots
#' @export
autoplot.cpgclock_qc <- function(
    object, type = c("ages", "sex", "cells"), ...
) {
    refuse_extras(...)
    results <- object$results
    flags <- function(labels) {
        values <- c("FALSE" = colours[[1]], "TRUE" = colours[[2]])
        ggplot2::scale_colour_manual(
            NULL, values = values, limits = names(values), labels = labels
        )
    }
    switch(
        match.arg(type),
        ages = figure(
            known(results, "age_outlier"),
            aes(.data$age, .data$clock_age)
        ) +
            equal_axes(c(results$age, results$clock_age)) +
            geom_point(aes(colour = .data$age_outlier), alpha = 0.7) +
            flags(labels = c("Near the clocks", "Far from them")) +
            labs(x = "Age on the sheet", y = "Age by the clocks"),
        sex = figure(
            known(results, "x_ratio"),
            aes(.data$x_ratio, .data$stated_sex)
        ) +
            geom_point(
                aes(colour = .data$sex_mismatch %in% TRUE),
                position = jittered(0, 0.2)
            ) +
            flags(labels = c("No mismatch", "Differs from the sheet")) +
            labs(
                x = "Half-methylated sites on X, relative to autosomes",
                y = "Sex on the sheet"
            ),
        cells = figure(
            known(utils::stack(object$cells[-1]), "values"),
            aes(.data$ind, .data$values)
        ) +
            ggplot2::geom_boxplot(colour = colours[[1]], outlier.size = 0.8) +
            labs(x = NULL, y = "Fraction")
    )
}

# Okabe and Ito's, which readers with colour blindness can tell apart.
colours <- c(
    "#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000",
    "#F0E442"
)

most_panels <- 12

figure <- function(table, mapping) {
    ggplot(table, mapping) +
        ggplot2::theme_bw(11) +
        theme(
            panel.grid.minor = ggplot2::element_blank(),
            strip.background = ggplot2::element_blank(), strip.clip = "off",
            panel.spacing = ggplot2::unit(1, "lines"),
            legend.position = "bottom",
            plot.margin = ggplot2::margin(6, 14, 6, 6)
        )
}

in_order <- function(x) factor(x, unique(x))
jittered <- function(width, height) {
    ggplot2::position_jitter(width, height, seed = 1)
}

known <- function(table, column) {
    table <- table[!is.na(table[[column]]), ]
    if (nrow(table) == 0) {
        stop("There is nothing to draw for these samples.", call. = FALSE)
    }
    table
}

refuse_extras <- function(...) {
    if (...length() > 0) {
        stop(
            "Style a plot by adding ggplot2 layers to autoplot().",
            call. = FALSE
        )
    }
}

equal_axes <- function(values) {
    limits <- range(values, na.rm = TRUE)
    list(
        ggplot2::geom_abline(colour = "grey60"),
        ggplot2::coord_equal(xlim = limits, ylim = limits)
    )
}

group_colours <- function(groups) {
    if (is.numeric(groups)) {
        return(ggplot2::scale_colour_viridis_c(end = 0.9))
    }
    count <- length(unique(groups))
    values <- if (count <= length(colours)) {
        colours
    } else {
        grDevices::hcl.colors(count, "Dark 3")
    }
    guide <- ggplot2::guide_legend(
        ncol = min(count, 3),
        override.aes = list(alpha = 1, size = 2)
    )
    ggplot2::scale_colour_manual(values = values, guide = guide)
}

# The figures go above each panel, where no point can cover them.
estimates_plot <- function(table) {
    table <- known(table, "estimate")
    is_age <- !is.na(
        if (is.null(table[["acceleration"]])) {
            table$estimate
        } else {
            table$acceleration
        }
    )
    describe <- function(rows) {
        panel <- table[rows, ]
        varies <- isTRUE(
            stats::sd(panel$actual) * stats::sd(panel$estimate) > 0
        )
        r <- if (varies) stats::cor(panel$actual, panel$estimate) else NA_real_
        error <- sprintf(
            "MAE = %.3g ",
            mean(abs(panel$estimate - panel$actual))
        )
        last <- paste0(if (all(is_age[rows])) error, panel$unit[[1]])
        sprintf(
            "%s\nn = %d, r = %.2f\n%s", panel$clock[[1]], nrow(panel), r, last
        )
    }
    titles <- vapply(split(seq_len(nrow(table)), table$clock), describe, "")
    table$panel <- in_order(titles[table$clock])
    are_alike <- all(is_age) && length(unique(table$unit)) == 1
    unit <- if (are_alike) sprintf(" (%s)", table$unit[[1]])
    points <- geom_point(colour = colours[[1]], alpha = 0.6, size = 1)
    if (!is.null(table$group)) {
        points <- geom_point(aes(colour = .data$group), alpha = 0.6, size = 1)
        points <- list(points, group_colours(table$group))
    }
    axes <- if (are_alike) {
        equal_axes(c(table$actual, table$estimate))
    } else {
        own_axes(table[is_age, ])
    }
    figure(table, aes(.data$actual, .data$estimate)) +
        axes +
        points +
        small_panels(table) +
        facet_wrap(~panel, scales = if (are_alike) "fixed" else "free") +
        labs(
            x = paste0("Actual", if (are_alike) unit else " age"),
            y = paste0("Estimate", unit)
        )
}

small_panels <- function(table) {
    if (nlevels(table$panel) > 6) theme(text = ggplot2::element_text(size = 9))
}

# Square panels in which a clock of age has the same range on both axes.
own_axes <- function(ages) {
    list(
        theme(aspect.ratio = 1),
        ggplot2::geom_blank(aes(.data$estimate, .data$actual), ages),
        ggplot2::geom_abline(
            aes(slope = 1, intercept = 0), unique(ages["panel"]),
            colour = "grey60"
        )
    )
}

acceleration_plot <- function(table, term) {
    table <- known(table, "acceleration_residual")
    table$panel <- in_order(sprintf("%s\n(%s)", table$clock, table$unit))
    if (is.null(table$group)) {
        table$group <- table$actual
        term <- "Age"
    }
    is_crowded <- is.character(table$group) &&
        sum(nchar(unique(table$group))) > 20
    layers <- if (is.numeric(table$group)) {
        list(
            geom_point(
                colour = colours[[1]], alpha = 0.5, size = 1, na.rm = TRUE
            ),
            ggplot2::geom_smooth(
                method = "lm", formula = y ~ x, colour = colours[[2]],
                na.rm = TRUE
            )
        )
    } else {
        list(
            geom_point(
                aes(colour = .data$group),
                position = jittered(0.2, 0), alpha = 0.5, size = 0.8
            ),
            ggplot2::geom_boxplot(fill = NA, outlier.shape = NA, width = 0.55),
            group_colours(table$group),
            theme(legend.position = "none"),
            if (is_crowded) {
                list(
                    ggplot2::coord_flip(),
                    ggplot2::scale_y_continuous(n.breaks = 4)
                )
            }
        )
    }
    figure(table, aes(.data$group, .data$acceleration_residual)) +
        ggplot2::geom_hline(yintercept = 0, colour = "grey60") +
        layers +
        small_panels(table) +
        facet_wrap(~panel, scales = if (is_crowded) "free_x" else "free_y") +
        labs(x = term, y = "Age acceleration")
}

# A row for each name, from the top down, in type that lets 50 fit a page.
in_named_rows <- function(names) {
    size <- if (length(unique(names)) > 25) 7 else 9
    list(
        ggplot2::geom_vline(xintercept = 0, colour = "grey60"),
        ggplot2::scale_y_discrete(NULL, limits = rev(unique(names))),
        theme(axis.text.y = ggplot2::element_text(size = size))
    )
}

wrapped <- function(text, width) {
    vapply(strwrap(text, width, simplify = FALSE), paste, "", collapse = "\n")
}

correlation_rows <- function(table, x, y, label) {
    table <- known(known(table, x), y)
    r <- vapply(
        split(table, table$clock),
        function(rows) stats::cor(rows[[x]], rows[[y]]), 0
    )
    r <- sort(r, decreasing = TRUE)
    figure(data.frame(clock = names(r), r), aes(.data$r, .data$clock)) +
        in_named_rows(names(r)) +
        geom_point(colour = colours[[1]]) +
        labs(x = label)
}

acceleration_rows <- function(table, term) {
    table <- known(table, "acceleration_residual")
    if (is.numeric(table$group)) {
        label <- paste("Correlation of age acceleration with", term)
        return(correlation_rows(table, "acceleration_residual", "group", label))
    }
    if (is.null(table$group)) {
        table$group <- "All samples"
    }
    sd <- stats::ave(table$acceleration_residual, table$clock, FUN = stats::sd)
    table$z <- table$acceleration_residual / sd
    table$panel <- wrapped(table$group, 14)
    quartile <- function(share) {
        function(x) stats::quantile(x, share, names = FALSE)
    }
    figure(table, aes(.data$z, .data$clock)) +
        in_named_rows(table$clock) +
        ggplot2::stat_summary(
            fun = quartile(0.5), fun.min = quartile(0.25),
            fun.max = quartile(0.75), colour = colours[[1]], size = 0.15
        ) +
        ggplot2::scale_x_continuous(n.breaks = 3) +
        facet_wrap(~panel, nrow = 1) +
        labs(x = "Age acceleration (SD): median and middle half")
}

effects_plot <- function(table, clocks) {
    if (NROW(table) == 0) {
        stop("There are effects only with by or formula.", call. = FALSE)
    }
    table <- known(table[table$clock %in% clocks, ], "standardised_lower")
    is_lone <- length(unique(table$clock)) == 1
    count <- length(unique(table$contrast))
    table$row <- if (is_lone) wrapped(table$contrast, 45) else table$clock
    titles <- if (is_lone) {
        table$clock
    } else {
        wrapped(table$contrast, max(70 / count, 16))
    }
    table$panel <- in_order(titles)
    table$is_clear <- table$p_adjusted < 0.05
    interval <- aes(
        xmin = .data$standardised_lower, xmax = .data$standardised_upper
    )
    figure(table, aes(.data$standardised_effect, .data$row)) +
        in_named_rows(table$row) +
        ggplot2::geom_linerange(interval, colour = colours[[1]]) +
        geom_point(
            aes(fill = .data$is_clear), colour = colours[[1]], shape = 21,
            size = 1.8
        ) +
        ggplot2::scale_fill_manual(
            "Adjusted p", values = c("TRUE" = colours[[1]], "FALSE" = "white"),
            limits = c("TRUE", "FALSE"),
            labels = c("under 0.05", "0.05 or more")
        ) +
        ggplot2::scale_x_continuous(n.breaks = if (count > 2) 4) +
        facet_wrap(~panel, ncol = min(count, 5)) +
        labs(x = "Effect (SD of acceleration), with 95% CI")
}
