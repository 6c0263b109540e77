#' Train a clock
#'
#' Chooses sites, fits a clock, and measures it by nested cross-validation.
#'
#' @param x Methylation data with samples in columns: a minfi object, even an
#'     `RGChannelSet`, a `SummarizedExperiment` (in memory or HDF5-backed), an
#'     `ExpressionSet`, a matrix, a data frame, a named vector for one sample,
#'     or the path of a file or of a folder of IDAT files. A list of these is
#'     merged, and its names become the column `cohort`.
#' @param target The name of a `colData` column (by default, age) or a vector. A
#'     vector with names is joined by them, and one without is taken in the
#'     order of the samples.
#' @param ... Any other option that `cpgclock train --help` lists, spelt with
#'     underscores.
#' @param max_cpgs Use at most this many sites.
#' @param select A chain of selection steps, such as `"kbest:2000,boruta"`. The
#'     default is `"auto"`.
#' @param model A model, such as `"elastic-net"`. The default is `"auto"`.
#' @param folds The number of folds (by default, 10), or each sample's fold,
#'     given as `target` is.
#' @param group Each sample's donor or family, given as `target` is. A group
#'     stays within one fold.
#' @param seed The same data and seed give the same clock. The default is 0.
#' @param samples A sample sheet, as a data frame or a path, in place of
#'     `colData`.
#' @param scale What the values are: `"beta"` (the default), `"percent"`, `"m"`
#'     or `"raw"`.
#' @param out A folder for the HTML report and the other files that the command
#'     line writes.
#' @param overwrite Whether to replace earlier results.
#' @return A clock, as plain R data, with `metrics`, `predictions`, `cpgs`,
#'     `ladder`, `depths`, `cohorts` and `trained_on`. It lists its training
#'     samples, which [write_clock()] leaves out.
#' @examples
#' cohort <- simulate_cohort(80, 100)
#' fit <- train_clock(cohort$betas, cohort$age, max_cpgs = 3, folds = 3)
#' summary(fit)
#' plot(fit)
#' @export
train_clock <- function(
    x, target = NULL, ..., max_cpgs = NULL, select = NULL, model = NULL,
    folds = NULL, group = NULL, seed = NULL, samples = NULL, scale = NULL,
    out = NULL, overwrite = FALSE
) {
    call_core(
        "train", x, target = target, max_cpgs = max_cpgs, select = select,
        model = model, folds = folds, group = group, seed = seed,
        samples = samples, scale = scale, out = out, overwrite = overwrite, ...
    )
}

#' Choose sites
#'
#' @inheritParams train_clock
#' @return A data frame with each site that the chain `select` keeps.
#' @examples
#' cohort <- simulate_cohort(80, 100)
#' select_cpgs(cohort$betas, cohort$age, select = "kbest:5")
#' @export
select_cpgs <- function(
    x, target = NULL, ..., select = NULL, max_cpgs = NULL, seed = NULL,
    samples = NULL, scale = NULL
) {
    call_core(
        "select", x, target = target, select = select, max_cpgs = max_cpgs,
        seed = seed, samples = samples, scale = scale, ...
    )
}

#' Compare methods on the same folds
#'
#' @inheritParams train_clock
#' @param preset A paper's methods: `"li2022"` or `"zhang2021"`.
#' @param select,model Vectors of chains and of models. Every pairing is run.
#' @return A list with `results`, `clocks`, `frequency` and `predictions`.
#' @examples
#' cohort <- simulate_cohort(80, 100)
#' chains <- c("kbest:3", "kbest:9")
#' compare_methods(cohort$betas, cohort$age, select = chains, folds = 3)
#' @export
compare_methods <- function(
    x, target = NULL, ..., preset = NULL, select = NULL, model = NULL,
    max_cpgs = NULL, folds = NULL, group = NULL, seed = NULL, samples = NULL,
    scale = NULL, out = NULL, overwrite = FALSE
) {
    call_core(
        "compare", x, target = target, preset = preset, select = select,
        model = model, max_cpgs = max_cpgs, folds = folds, group = group,
        seed = seed, samples = samples, scale = scale, out = out,
        overwrite = overwrite, ...
    )
}

#' Apply a clock from one subset to another
#'
#' Trains on one subset, applies that clock to a second, and retrains there, as
#' Zhang 2021 does.
#'
#' @inheritParams train_clock
#' @param first,second The two subsets, such as `"disease=control"` and
#'     `"disease!=control"`.
#' @param select,model The chain and the model, if not those of Zhang 2021.
#' @return A list with `results`, `shared`, `predictions`, and the clocks
#'     `first` and `second`.
#' @examples
#' cohort <- simulate_cohort(120, 50)
#' sheet <- data.frame(sample = names(cohort$age), age = cohort$age, half = 1:2)
#' transfer_clock(
#'     cohort$betas, "half=1", "half=2",
#'     samples = sheet, model = "linear"
#' )
#' @export
transfer_clock <- function(
    x, first, second, target = NULL, ..., select = NULL, model = NULL,
    samples = NULL, scale = NULL, out = NULL, overwrite = FALSE
) {
    call_core(
        "transfer", x, first = first, second = second, target = target,
        select = select, model = model, samples = samples, scale = scale,
        out = out, overwrite = overwrite, ...
    )
}

#' Write data as a store
#'
#' A store is read from disk with no parsing. Give its path as the data of any
#' other function.
#'
#' @inheritParams train_clock
#' @param out The store's folder.
#' @param ... Any other option that `cpgclock convert --help` lists, spelt with
#'     underscores.
#' @return The store's path, invisibly.
#' @examples
#' store <- convert_data(simulate_cohort(20, 50)$betas, tempfile())
#' inspect_data(store)
#' @export
convert_data <- function(
    x, out, ..., samples = NULL, scale = NULL, overwrite = FALSE
) {
    call_core(
        "convert", x, out = path.expand(out), samples = samples, scale = scale,
        overwrite = overwrite, ...
    )
    invisible(out)
}

#' Estimate ages
#'
#' @inheritParams train_clock
#' @param clocks A clock, a published clock's name, `"all"` or a YAML file, or a
#'     list of them. The names of a list name its clocks in the result.
#' @param ... Any other option that `cpgclock score --help` lists, spelt with
#'     underscores.
#' @param older_than Ages for which to add the probability of being at least
#'     that old.
#' @param level The interval's level, if not 0.95.
#' @param min_coverage The least coverage that gives an estimate, if not the
#'     clock's own.
#' @param group Each sample's person, as a `colData` name or a vector, to
#'     summarise replicates.
#' @param wide Whether to give a column for each clock, and a row for each
#'     sample.
#' @param no_normalise Whether to leave out a clock's normalisation, for data
#'     that has had it.
#' @param reference Your own values to impute: a named vector of means, or data
#'     such as `x`.
#' @param species The species, for the mammalian clocks that need one.
#' @param report,audit An HTML page and a JSON record to write. With
#'     `case = "id"`, the page is that sample's report.
#' @return A data frame with a row for each clock and sample.
#' @examples
#' betas <- c(cg02228185 = 0.6, cg25809905 = 0.7, cg17861230 = 0.25)
#' score_clocks(betas, "weidner2014")
#' @export
score_clocks <- function(
    x, clocks, ..., older_than = NULL, level = NULL, min_coverage = NULL,
    group = NULL, wide = FALSE, no_normalise = FALSE, reference = NULL,
    species = NULL, samples = NULL, scale = NULL, report = NULL, audit = NULL,
    overwrite = FALSE
) {
    call_core(
        "score", x, clocks = clocks, older_than = older_than, level = level,
        min_coverage = min_coverage, group = group, wide = wide,
        no_normalise = no_normalise, reference = reference, species = species,
        samples = samples, scale = scale, report = report, audit = audit,
        overwrite = overwrite, ...
    )
}

#' Fit a clock to your own assay
#'
#' @inheritParams train_clock
#' @param clock A clock, a published clock's name or a YAML file.
#' @param ... Any other option that `cpgclock calibrate --help` lists, spelt
#'     with underscores.
#' @param group Each sample's person, given as `target` is, where there are
#'     replicates.
#' @param id The new clock's name.
#' @return A new clock that names its parent, with intervals from these samples.
#' @examples
#' cohort <- simulate_cohort(120, 100)
#' fit <- train_clock(cohort$betas[, 1:80], cohort$age, max_cpgs = 3, folds = 3)
#' calibrate_clock(cohort$betas[, 81:120], fit, cohort$age)
#' @export
calibrate_clock <- function(
    x, clock, target = NULL, ..., group = NULL, id = NULL, samples = NULL,
    scale = NULL
) {
    call_core(
        "calibrate", x, clock = clock, target = target, group = group, id = id,
        samples = samples, scale = scale, ...
    )
}

#' Read, write and list clocks
#'
#' `read_clock()` proves a clock by its own test cases. `write_clock()` writes a
#' YAML file and an ONNX file beside it or, for a name that ends in `.html`, a
#' page that scores in a browser. `check_clock()` also runs the test cases in
#' onnxruntime, and compares any ONNX file beside it.
#'
#' @param path A YAML file or, for reading, a published clock's name. For
#'     checking, an ONNX file.
#' @inheritParams calibrate_clock
#' @param older_than The age limits that the ONNX file answers for, if not 18,
#'     21 and 25.
#' @param overwrite Whether to replace earlier files.
#' @param ... Any other option that `cpgclock export --help` lists, spelt with
#'     underscores.
#' @param species The species, for the mammalian clocks that need one.
#' @param tissue,target,array List only the clocks for this tissue or target, or
#'     those that this array covers.
#' @return A clock, the path, the clock's description with the verdict, and a
#'     data frame of the published clocks with their terms.
#' @examples
#' list_clocks()[, c("id", "n_cpgs", "unit")]
#' path <- write_clock(read_clock("hannum2013"), tempfile(fileext = ".yaml"))
#' read_clock(path)
#' @export
read_clock <- function(path, species = NULL) {
    call_core("read_clock", clock = path.expand(path), species = species)
}

#' @rdname read_clock
#' @export
write_clock <- function(
    clock, path, older_than = NULL, overwrite = FALSE, ...
) {
    call_core(
        "export", clock = clock, out = path.expand(path),
        older_than = older_than, overwrite = overwrite, ...
    )
    invisible(path)
}

#' @rdname read_clock
#' @export
check_clock <- function(clock, path = NULL) {
    if (is.null(path)) {
        return(unlist(call_core("check", source = clock)))
    }
    unlist(call_core("check", source = path.expand(path), clock = clock))
}

#' @rdname read_clock
#' @export
list_clocks <- function(tissue = NULL, target = NULL, array = NULL) {
    call_core("list_clocks", tissue = tissue, target = target, array = array)
}

#' Download a clock that does not ship
#'
#' Gets the publisher's file, checks its hash, and keeps it as a clock that is
#' then found by name.
#'
#' @param name Such as `"pc_hannum2013"`, `"zhang2019_blup"` or `"dunedinpace"`.
#' @param accept_terms Whether you accept the terms of a clock that restricts
#'     its use.
#' @return The path of its YAML file.
#' @examples
#' # This downloads the publisher's file.
#' if (interactive()) fetch_clock("pc_hannum2013")
#' @export
fetch_clock <- function(name, accept_terms = FALSE) {
    unlist(call_core("fetch", name = name, accept_terms = accept_terms))
}

#' Make a clock from a paper's table
#'
#' @param table A data frame, a named vector or a file, with a row for the
#'     intercept and for each site, power of a site or covariate.
#' @param ... Any other option that `cpgclock import --help` lists, spelt with
#'     underscores.
#' @param intercept The intercept, if no row holds it.
#' @param transform What the model was fitted to: `"identity"`, `"log"`,
#'     `"sqrt"` or `"log-linear"`.
#' @param scale What the coefficients multiply: `"beta"` (the default) or
#'     `"percent"`.
#' @param coefficient_column The column of coefficients, if that is not clear.
#' @param id The clock's name.
#' @return A clock.
#' @examples
#' coefficients <- c("(Intercept)" = -20, cg16867657 = 80, cg06639320 = 40)
#' import_clock(coefficients, id = "two-sites")
#' @export
import_clock <- function(
    table, ..., intercept = NULL, transform = NULL, scale = NULL,
    coefficient_column = NULL, id = NULL
) {
    if (is.numeric(table) || inherits(table, "Matrix")) {
        table <- as.data.frame(as.matrix(table))
        if (ncol(table) == 1) names(table) <- "coefficient"
    }
    call_core(
        "import", table = table, intercept = intercept, transform = transform,
        scale = scale, coefficient_column = coefficient_column, id = id, ...
    )
}

#' See how data is read
#'
#' Shows the role that each row and column gets, without training or scoring.
#'
#' @inheritParams train_clock
#' @param ... Any other option that `cpgclock inspect --help` lists, spelt with
#'     underscores.
#' @return A list with `layout`, `ids`, `samples`, `n_sites`, `scale`, `array`,
#'     `target`, `unit` and the data frame `left_out`. It prints as the command
#'     line's report does.
#' @examples
#' inspect_data(simulate_cohort(20, 50)$betas)
#' @export
inspect_data <- function(x, target = NULL, ..., samples = NULL, scale = NULL) {
    call_core(
        "inspect", x, target = target, samples = samples, scale = scale, ...
    )
}

#' Simulate a cohort
#'
#' Simulated data for trying things out. It says nothing about real accuracy.
#'
#' @param n_samples,n_sites Its size.
#' @param seed The same seed gives the same cohort.
#' @return A list with the matrix `betas` and the named vector `age`.
#' @examples
#' str(simulate_cohort(20, 50))
#' @export
simulate_cohort <- function(n_samples, n_sites, seed = 0) {
    made <- call_core(
        "simulate", n_samples = n_samples, n_sites = n_sites, seed = seed
    )
    dimnames(made$betas) <- list(made$sites, made$samples)
    list(
        betas = made$betas,
        age = stats::setNames(as.vector(made$age), made$samples)
    )
}
