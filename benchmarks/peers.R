# The R side of each job: Rscript peers.R JOB PATH. Prints one line of JSON.
arguments <- commandArgs(trailingOnly = TRUE)
path <- arguments[[2]]
seconds <- function(work) system.time(work)[["elapsed"]]
ages <- function() readBin(sub("f32$", "f64", path), "double", 1e6)
betas <- function(n) {
  x <- readBin(path, "double", file.size(path) / 4, size = 4)
  dim(x) <- c(n, length(x) / n)
  x
}

jobs <- list(
  glmnet = function() {
    y <- ages()
    x <- betas(length(y))
    set.seed(0)
    spent <- seconds(fit <- glmnet::cv.glmnet(x, y, alpha = 0.5, nfolds = 10)$glmnet.fit)
    used <- which(Matrix::rowSums(fit$beta != 0) > 0)
    x <- x[, used]
    slopes <- as.matrix(fit$beta[used, ])
    scaled <- slopes * sqrt(colMeans(sweep(x, 2, colMeans(x))^2))
    loss <- colMeans((y - sweep(x %*% slopes, 2, fit$a0, "+"))^2) / 2
    penalty <- fit$lambda * (colSums(abs(scaled)) / 2 + colSums(scaled^2) / 4)
    list(seconds = spent, penalties = fit$lambda, objectives = unname(loss + penalty))
  },
  studies = function() {
    sheet <- utils::read.csv(file.path(path, "samples.csv"), row.names = 1)
    x <- utils::read.csv(file.path(path, "betas.csv.gz"), row.names = 1, check.names = FALSE)
    x <- apply(t(x)[rownames(sheet), ], 2, function(v) replace(v, is.na(v), mean(v, na.rm = TRUE)))
    loadNamespace("glmnet")
    set.seed(0)
    list(seconds = seconds(for (study in c("", unique(sheet$study))) {
      glmnet::cv.glmnet(x[sheet$study != study, ], sheet$age[sheet$study != study], alpha = 0.5)
    }))
  },
  fread = function() {
    data.table::setDTthreads(0)
    spent <- seconds(table <- data.table::fread(path, showProgress = FALSE))
    list(seconds = spent, total = sum(vapply(table, function(x) {
      if (is.numeric(x)) sum(x, na.rm = TRUE) else 0
    }, 0)))
  },
  small = function() {
    cohort <- utils::read.csv(file.path(path, "cohort.csv"), row.names = 1)
    fit <- cpgclock::train_clock(cohort)
    list(
      train = seconds(cpgclock::train_clock(cohort)),
      score = seconds(for (i in 1:20) stats::predict(fit, cohort[1, ])) / 20
    )
  },
  train = function() {
    y <- 55 + 20 * ages()
    x <- t(betas(length(y)))
    dimnames(x) <- list(sprintf("cg9%07d", seq_len(nrow(x))), paste0("s", seq_along(y)))
    object <- SummarizedExperiment::SummarizedExperiment(
      list(Beta = x),
      colData = list(age = y)
    )
    cpgclock::train_clock(object[1:500, ])
    gc()
    writeLines("5", "/proc/self/clear_refs") # resets the peak of memory
    memory <- function(field) {
      line <- grep(field, readLines("/proc/self/status"), value = TRUE)
      as.numeric(gsub("\\D", "", line)) * 1024e-9
    }
    before <- memory("VmRSS")
    spent <- seconds(fit <- cpgclock::train_clock(object))
    list(seconds = spent, added_gb = memory("VmHWM") - before, mae = fit$metrics$mae)
  }
)

cat(jsonlite::toJSON(jobs[[arguments[[1]]]](), auto_unbox = TRUE, digits = NA), "\n")
