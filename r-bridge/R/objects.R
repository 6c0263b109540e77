# Taking R objects apart for the Python core. The R package and the rpy2 bridge both run this file.
#
# Only attributes are read. Almost anything else looks up an S4 object's class, which fails for a
# minfi object where minfi is not installed. Which assay gives betas is decided in Python.

object_parts <- function(x) {
  if (isS4(x)) {
    return(s4_parts(x))
  }
  if (is.data.frame(x)) {
    return(frame_parts(x))
  }
  if (is.numeric(x) && length(dim(x)) < 2) {
    x <- matrix(x, dimnames = list(names(x), "sample1"))
  }
  if (!is.matrix(x) || !is.numeric(x)) {
    refuse_class(x)
  }
  matrix_parts(x)
}

s4_parts <- function(x) {
  if (!is.null(slot_of(x, "treatment")) || !is.null(slot_of(x, "sample.id"))) {
    return(methylkit_parts(x))
  }
  if (!is.null(slot_of(x, "colData"))) {
    return(experiment_parts(x))
  }
  if (!is.null(slot_of(x, "assayData"))) {
    return(eset_parts(x))
  }
  if (is.null(slot_of(x, "seed"))) {
    refuse_class(x)
  }
  loadNamespace(attr(class(x), "package"))
  matrix_parts(x)
}

refuse_class <- function(x) {
  stop(
    "Expected a minfi object, a SummarizedExperiment, an ExpressionSet, a numeric matrix, ",
    "a data frame or a named vector, but got a ", class(x)[[1]], ".",
    call. = FALSE
  )
}

slot_of <- function(x, ...) {
  for (name in c(...)) {
    x <- attr(x, name, exact = TRUE)
  }
  if (is.symbol(x)) NULL else x # an empty slot holds a marker symbol
}

# A clock's fields, and the slots in which minfi records them.
recorded <- list(platform = "annotation", preprocessing = "preprocessMethod")

parts_of <- function(x, assays, sites, samples, metadata = list(), rows = list()) {
  if (is.null(sites) || is.null(samples)) {
    stop("The ", class(x)[[1]], " needs names for its sites and its samples.", call. = FALSE)
  }
  if (is.null(names(assays))) {
    names(assays) <- if (length(assays) == 1) "X" else paste("assay", seq_along(assays))
  }
  list(
    name = paste("the", class(x)[[1]]),
    kind = class(x)[[1]],
    assays = lapply(assays, assay_access),
    sites = as_text(sites),
    samples = as_text(samples),
    metadata = text_columns(metadata),
    factors = factor_names(metadata),
    rows = function() text_columns(rows),
    about = text_columns(lapply(recorded, function(slot) Filter(nzchar, slot_of(x, slot))))
  )
}

matrix_parts <- function(x) parts_of(x, list(X = x), rownames(x), colnames(x))

# The names come from the object's slots: those on the stored matrix go stale after renaming.
experiment_parts <- function(x) {
  assays <- slot_of(x, "assays", "data", "listData")
  if (length(assays) == 0) {
    stop("The ", class(x)[[1]], " has no assay. If it is old, try updateObject().", call. = FALSE)
  }
  ranges <- slot_of(x, "rowRanges")
  if (all(c("M", "Cov") %in% names(assays)) && length(slot_of(ranges, "ranges", "start")) > 0) {
    return(bsseq_parts(x, assays, ranges))
  }
  sites <- c(
    slot_of(x, "NAMES"),
    slot_of(ranges, "ranges", "NAMES"),
    slot_of(ranges, "partitioning", "NAMES")
  )
  parts_of(
    x, assays, sites, slot_of(x, "colData", "rownames"), slot_of(x, "colData", "listData"),
    rows = c(
      list(
        seqnames = slot_of(ranges, "seqnames"),
        start = slot_of(ranges, "ranges", "start"),
        genome = rep(slot_of(ranges, "seqinfo", "genome")[1], length(sites))
      ),
      slot_of(ranges, "elementMetadata", "listData"),
      slot_of(x, "elementMetadata", "listData")
    )
  )
}

# Counts by position. A strand is 1, -1, or 0 where it is not known.
count_parts <- function(x, assays, samples, metadata, chromosome, start, strand, genome) {
  chromosome <- as.factor(chromosome)
  cytosines <- list(
    names = as_text(levels(chromosome)),
    chromosome = array(as.double(chromosome)),
    start = array(as.double(start)),
    strand = array(as.double((strand == "+") - (strand == "-"))),
    genome = as_text(c(genome, ""))
  )
  c(parts_of(x, assays, "", samples, metadata), list(cytosines = cytosines))
}

bsseq_parts <- function(x, assays, ranges) {
  runs <- function(name) rep(slot_of(ranges, name, "values"), slot_of(ranges, name, "lengths"))
  count_parts(
    x, assays[c("M", "Cov")], slot_of(x, "colData", "rownames"), slot_of(x, "colData", "listData"),
    runs("seqnames"), slot_of(ranges, "ranges", "start"), runs("strand"),
    slot_of(ranges, "seqinfo", "genome")
  )
}

# A methylRaw, a methylRawList or a methylBase. Each is a list underneath.
methylkit_parts <- function(x) {
  items <- function(y, count) lapply(seq_len(count), function(at) .subset2(y, at))
  tables <- if (is.null(attr(x, "assembly"))) items(x, length(attr(x, "treatment"))) else list(x)
  about <- attributes(tables[[1]])
  if (!is.list(x) || !identical(c(about$context, about$resolution), c("CpG", "base"))) {
    stop("A methylKit object has to be in memory, and of single CpGs.", call. = FALSE)
  }
  samples <- unlist(lapply(tables, attr, "sample.id")) # a methylBase's sample.ids match too
  tables <- lapply(tables, function(y) stats::setNames(items(y, length(about$names)), about$names))
  joined <- function(name, as) unlist(lapply(tables, function(y) as(y[[name]])))
  chromosome <- joined("chr", as.character)
  start <- joined("start", as.double)
  key <- match(chromosome, unique(chromosome)) * 2^32 + start
  first <- !duplicated(key)
  table_of <- rep(seq_along(tables), lengths(lapply(tables, `[[`, "start")))
  counts <- function(prefix) {
    spread <- function(y, rows) {
      place <- function(values) replace(numeric(sum(first)), rows, values)
      do.call(cbind, lapply(y[startsWith(names(y), prefix)], place))
    }
    do.call(cbind, Map(spread, tables, split(match(key, key[first]), table_of)))
  }
  count_parts(
    x, list(M = counts("numCs"), Cov = counts("numCs") + counts("numTs")), samples,
    list(treatment = attr(x, "treatment")), chromosome[first], start[first],
    joined("strand", as.character)[first], about$assembly
  )
}

eset_parts <- function(x) {
  metadata <- slot_of(x, "phenoData", "data")
  rows <- slot_of(x, "featureData", "data")
  parts_of(x, as.list(slot_of(x, "assayData")), rownames(rows), rownames(metadata), metadata, rows)
}

frame_parts <- function(x) {
  list(
    name = "the data frame",
    heads = as_text(names(x)),
    index = as_text(rownames(x)),
    factors = factor_names(x),
    columns = lapply(unname(as.list(x)), function(cells) {
      if (is.double(cells) && !is.object(cells)) array(cells) else as_text(cells)
    })
  )
}

factor_names <- function(columns) {
  is_factor <- function(cells) !isS4(cells) && is.factor(cells)
  as_text(names(Filter(is_factor, as.list(columns))))
}

is_sheet <- function(x) if (isS4(x)) !is.null(slot_of(x, "listData")) else is.data.frame(x)

# A data frame, or Bioconductor's DataFrame.
sheet_parts <- function(x) {
  if (!is_sheet(x)) {
    stop("A sample sheet is a data frame, but this is a ", class(x)[[1]], ".", call. = FALSE)
  }
  if (isS4(x)) {
    ids <- slot_of(x, "rownames")
    x <- list2DF(Filter(function(cells) !isS4(cells) && is.atomic(cells), slot_of(x, "listData")))
    rownames(x) <- ids
  }
  frame_parts(x)
}

# A matrix of doubles is handed over as it lies. Anything else is read a few rows at a time.
assay_access <- function(assay) {
  if (!isS4(assay) && is.double(assay)) {
    return(assay)
  }
  if (isS4(assay)) {
    loadNamespace(attr(class(assay), "package"))
  }
  function(rows) {
    block <- as.matrix(assay[as.vector(rows), , drop = FALSE])
    storage.mode(block) <- "double"
    block
  }
}

text_columns <- function(columns) {
  columns <- lapply(columns, function(cells) {
    runs <- if (isS4(cells)) slot_of(cells, "lengths")
    if (is.null(runs)) cells else rep(slot_of(cells, "values"), runs)
  })
  is_plain <- function(cells) !isS4(cells) && is.atomic(cells) && length(cells) > 0
  lapply(Filter(is_plain, columns), as_text)
}

as_text <- function(cells) {
  text <- as.character(cells)
  if (is.double(cells) && !is.object(cells)) {
    inexact <- which(as.double(text) != cells)
    text[inexact] <- sprintf("%.17g", cells[inexact])
  }
  text[is.na(cells)] <- ""
  enc2utf8(text)
}

# An .rds or .RData file, or a folder from HDF5Array::saveHDF5SummarizedExperiment().
read_object <- function(path, variable = NULL, is_wanted = holds_sites) {
  damaged <- function(e) {
    stop("It is damaged, or not from R: ", conditionMessage(e), call. = FALSE)
  }
  if (dir.exists(path)) {
    return(read_hdf5_folder(path))
  }
  if (grepl("[.]rds$", path, ignore.case = TRUE)) {
    return(tryCatch(readRDS(path), error = damaged))
  }
  saved <- new.env()
  names <- tryCatch(load(path, saved), error = damaged)
  fits <- if (is.null(variable)) Filter(function(n) is_wanted(saved[[n]]), names) else variable
  if (length(fits) != 1 || !fits %in% names) {
    stop(
      "It is not clear which object to read. Name one with {variable}: ",
      toString(if (length(fits) > 1) fits else names), ".",
      call. = FALSE
    )
  }
  saved[[fits]]
}

holds_sites <- function(x) {
  if (isS4(x)) {
    slots <- c("assays", "assayData", "seed", "treatment", "sample.id")
    return(any(slots %in% names(attributes(x))))
  }
  if (is.data.frame(x)) {
    return(any(grepl("^cg[0-9]", c(names(x), rownames(x)[1], as.character(x[1, 1])))))
  }
  is.matrix(x) && is.numeric(x) && !is.null(rownames(x))
}

# The saved object names its HDF5 file relative to the folder.
read_hdf5_folder <- function(path) {
  loadNamespace("HDF5Array")
  x <- readRDS(file.path(path, "se.rds"))
  relink <- function(seed) {
    seed@filepath <- normalizePath(file.path(path, basename(seed@filepath)), mustWork = TRUE)
    seed
  }
  assays <- lapply(slot_of(x, "assays", "data", "listData"), DelayedArray::modify_seeds, relink)
  attr(attr(attr(x, "assays"), "data"), "listData") <- assays # nolint: object_name_linter.
  x
}
