# The one place that talks to Python.

environment_name <- "r-cpgclock"

# This runs when the package is installed, and remembers the checkout that it came from.
installed_from <- if (file.exists("../python/cpgclock")) normalizePath("..")

# Where pip can find the core. It is on no public index, so its bare name is never used.
core_source <- function() {
  description <- utils::packageDescription("cpgclock")
  sources <- c(
    getOption("cpgclock.source"),
    Filter(dir.exists, installed_from),
    if (identical(description$RemoteType, "git2r") || identical(description$RemoteType, "xgit")) {
      paste0("git+", description$RemoteUrl, "@", description$RemoteSha)
    }
  )
  if (length(sources) > 0) sources[[1]]
}

requirement <- function(source) {
  if (length(source) == 1 && file.exists(source)) {
    path <- utils::URLencode(normalizePath(source, winslash = "/"))
    source <- paste0("file://", if (!startsWith(path, "/")) "/", path)
  }
  if (length(source) != 1 || !grepl("://", source, fixed = TRUE)) {
    stop("Give the core's source: cpgclock's folder, a wheel or a git+ URL.", call. = FALSE)
  }
  paste("cpgclock @", source)
}

.onLoad <- function(libname, pkgname) { # nolint: object_name_linter.
  if (reticulate::virtualenv_exists(environment_name)) {
    reticulate::use_virtualenv(environment_name, required = FALSE)
  } else if ("py_require" %in% getNamespaceExports("reticulate") && !is.null(core_source())) {
    declare <- getExportedValue("reticulate", "py_require")
    declare(requirement(core_source()), python_version = ">=3.11")
  }
}

#' Install the Python core
#'
#' Makes the virtual environment `r-cpgclock`, which later sessions find by themselves. With
#' reticulate 1.41 or later this is optional, since the core is then set up on first use. To use a
#' Python that has the core already, set `RETICULATE_PYTHON` instead.
#'
#' @param source cpgclock's source folder, a wheel or a `git+` URL. The default is the option
#'   `cpgclock.source`, or else wherever this package was installed from.
#' @param python A Python of version 3.11 or later to build on, if not one that reticulate finds.
#' @return The environment's name, invisibly.
#' @examples
#' \dontrun{
#' install_core()
#' }
#' @export
install_core <- function(source = NULL, python = NULL) {
  wanted <- requirement(if (is.null(source)) core_source() else source)
  if (!reticulate::virtualenv_exists(environment_name)) {
    starter <- if (is.null(python)) reticulate::virtualenv_starter(">=3.11") else python
    reticulate::virtualenv_create(environment_name, starter, packages = FALSE)
  }
  interpreter <- reticulate::virtualenv_python(environment_name)
  if (system2(interpreter, c("-m", "pip", "install", shQuote(wanted))) != 0) {
    stop("pip could not install ", wanted, ".", call. = FALSE)
  }
  message("Installed. Restart R if Python is already running in this session.")
  invisible(environment_name)
}

call_core <- function(task, x = NULL, ...) {
  arguments <- list(...)
  if (sum(nzchar(names(arguments))) < length(arguments)) {
    stop("Name each option, as in max_cpgs = 10.", call. = FALSE)
  }
  arguments <- Filter(Negate(is.null), arguments)
  arguments <- Map(as_argument, arguments, names(arguments))
  reply <- core()$call(task, as_data(x), arguments, cohort_names(x))
  for (text in reply$messages) message(text)
  for (text in reply$warnings) warning(warningCondition(text, class = "cpgclock_warning"))
  if (!is.null(reply$error)) stop(errorCondition(reply$error, class = "cpgclock_error"))
  as_result(reply$value)
}

core <- function() {
  refuse <- function(problem) {
    stop(
      problem, "\nThe Python in use is ",
      tryCatch(reticulate::py_exe(), error = function(e) "none"),
      ". Run cpgclock::install_core() and restart R, or set RETICULATE_PYTHON to a Python ",
      "that has the core.",
      call. = FALSE
    )
  }
  module <- tryCatch(reticulate::import("cpgclock.rbridge.calls"), error = function(e) {
    refuse(paste("cpgclock's Python core could not be loaded:", conditionMessage(e)))
  })
  own <- utils::packageVersion("cpgclock")[, 1:2]
  if (!startsWith(module$VERSION, paste0(own, "."))) {
    refuse(paste0("This package needs core ", own, ", but found ", module$VERSION, "."))
  }
  module
}
