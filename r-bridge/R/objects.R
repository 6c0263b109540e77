# Describing a live R value to the Python core. The R package and the rpy2
# bridge both run this file. It knows no class: the core takes the description
# apart, as it does a saved object.
#
# Only types and attributes are read. Almost anything else looks up an S4
# object's class, which fails for a minfi object where minfi is not installed.

# Returns a value's type, contents and attributes. Parts that may be large or
# circular are given as functions, which the core calls if it needs them.
describe <- function(x) {
    has_attributes <- !is.null(attributes(x))
    if (is.double(x) && !has_attributes) {
        # The short form, since a data frame may have a column for each site.
        return(array(x))
    }
    description <- list(type = typeof(x), contents = contents_of(x))
    if (has_attributes) {
        description$attributes <- function() lapply(attributes(x), describe)
    }
    if (typeof(x) == "S4") {
        description$rows <- function(rows) matrix_rows(with_methods(x), rows)
        description$dimnames <- function() describe(dimnames(with_methods(x)))
    }
    description
}

contents_of <- function(x) {
    switch(
        typeof(x),
        # A plain matrix is handed over with no copy.
        double = ,
        integer = if (is.object(x) || is.null(attr(x, "dim"))) {
            array(bare(x))
        } else {
            x
        },
        logical = array(as.integer(bare(x))),
        character = enc2utf8(replace(bare(x), is.na(bare(x)), "")),
        list = function() lapply(bare(x), describe),
        pairlist = function() lapply(x, describe),
        environment = function() lapply(as.list.environment(x), describe)
    )
}

bare <- function(x) {
    attributes(x) <- NULL
    x
}

# Returns an S4 object once the package that has its methods is loaded.
with_methods <- function(x) {
    package <- attr(class(x), "package")
    if (package != ".GlobalEnv") {
        loadNamespace(package)
    }
    x
}

# Returns some rows of a DelayedArray, or of any other S4 matrix, as doubles.
matrix_rows <- function(x, rows) {
    block <- as.matrix(x[as.vector(rows), , drop = FALSE])
    storage.mode(block) <- "double"
    block
}
