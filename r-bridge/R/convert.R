# Plain values to and from the core. Each structured one is a list whose `type`
# says what it is.

as_data <- function(x) {
    kind <- if (isS4(x)) "S4" else class(x)[[1]]
    switch(
        kind,
        "NULL" = NULL,
        character = as.list(path.expand(x)),
        list = do.call(c, lapply(unname(x), as_data)),
        list(list(type = "object", value = describe(x)))
    )
}

# The names of a list of objects, which become the column `cohort`.
cohort_names <- function(x) {
    is_several <- !isS4(x) && (identical(class(x), "list") || is.character(x))
    if (is_several && !is.null(names(x)) && all(nzchar(names(x)))) {
        as.list(names(x))
    }
}

as_argument <- function(value, name) {
    if (inherits(value, "cpgclock_clock")) {
        clock_parts(value)
    } else if (name %in% c("reference", "cell_reference", "paired")) {
        as_data(value)[[1]]
    } else if (inherits(value, c("data.frame", "DataFrame"))) {
        list(type = "sheet", value = describe(as.data.frame(value)))
    } else {
        as_values(value, name)
    }
}

clock_parts <- function(clock) {
    listed <- if (is.null(clock$trained_on)) {
        clock$predictions
    } else {
        clock$trained_on
    }
    list(
        type = "clock", yaml = clock$yaml, onnx = clock$onnx,
        tables = clock$tables,
        trained_on = if (!is.null(listed)) describe(listed)
    )
}

as_values <- function(value, name) {
    if (name == "clocks" && !is.null(names(value))) {
        items <- lapply(unname(value), as_argument, "clock")
        return(list(
            type = "named",
            names = as.list(names(value)), items = items
        ))
    }
    if (is.list(value)) {
        return(lapply(unname(value), as_argument, name))
    }
    if (name %in% c("target", "group", "folds", "by") && length(value) > 1) {
        return(list(
            type = "column", ids = names(value), value = describe(value)
        ))
    }
    if (is.factor(value)) as.character(value) else unname(value)
}

as_result <- function(value) {
    if (!is.list(value)) {
        return(value)
    }
    fields <- value[setdiff(names(value), "type")]
    switch(
        c(value[["type"]], "list")[[1]],
        table = as_table(fields$columns, unlist(fields$logical)),
        list = lapply(value, as_result),
        structure(
            lapply(fields, as_result),
            class = paste0("cpgclock_", value[["type"]])
        )
    )
}

as_table <- function(columns, logical) {
    table <- list2DF(lapply(columns, as_column))
    table[logical] <- lapply(table[logical], as.logical)
    table
}

as_column <- function(cells) {
    cells <- if (is.list(cells)) as.character(cells) else as.vector(cells)
    replace(cells, is.na(cells), NA)
}
