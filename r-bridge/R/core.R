# The one place that talks to Python.

environment_name <- "r-cpgclock"
python_versions <- ">=3.11,<3.15"

# This runs when the package is installed, and remembers the checkout that it
# came from.
installed_from <- if (file.exists("../python/cpgclock")) normalizePath("..")

# Where pip can find the core. It is on no public index, so its bare name is
# never used.
core_source <- function() {
    description <- utils::packageDescription("cpgclock")
    sources <- c(
        getOption("cpgclock.source"),
        Filter(dir.exists, installed_from),
        if (
            identical(description$RemoteType, "git2r") ||
                identical(description$RemoteType, "xgit")
        ) {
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
        stop(
            "Give the core's source: cpgclock's folder, a wheel or a git+ URL.",
            call. = FALSE
        )
    }
    paste("cpgclock @", source)
}

.onLoad <- function(libname, pkgname) { # nolint: object_name_linter.
    if (has_core()) {
        reticulate::use_virtualenv(environment_name, required = FALSE)
    } else if (
        "py_require" %in%
            getNamespaceExports("reticulate") &&
            !is.null(core_source())
    ) {
        declare <- getExportedValue("reticulate", "py_require")
        declare(requirement(core_source()), python_version = python_versions)
    }
}

#' Install the Python core
#'
#' Makes the virtual environment `r-cpgclock`, which later sessions find by
#' themselves. With reticulate 1.41 or later this is optional, since the core is
#' then set up on first use. To use a Python that has the core already, set
#' `RETICULATE_PYTHON` instead. If the installation fails, the environment that
#' it began is removed.
#'
#' @param source cpgclock's source folder, a wheel or a `git+` URL. The default
#'     is the option `cpgclock.source`, or else wherever this package was
#'     installed from.
#' @param python A Python of version 3.11 to 3.14 to build on, if not one that
#'     reticulate finds.
#' @return The environment's name, invisibly.
#' @examples
#' # This downloads the core's dependencies.
#' if (interactive()) install_core()
#' @export
install_core <- function(source = NULL, python = NULL) {
    wanted <- requirement(if (is.null(source)) core_source() else source)
    interpreter <- tryCatch(
        reticulate::virtualenv_python(environment_name), error = function(e) ""
    )
    is_installed <- FALSE
    if (!is.null(python) || !is_supported(interpreter)) {
        starter <- if (is.null(python)) {
            reticulate::virtualenv_starter(python_versions)
        } else {
            python
        }
        if (!is_supported(starter)) {
            stop(
                "The core needs Python ", python_versions,
                ". Name one with `python`, or get one with ",
                "reticulate::install_python().", call. = FALSE
            )
        }
        # What was there comes back, unless its replacement works.
        folder <- file.path(reticulate::virtualenv_root(), environment_name)
        former <- tempfile(".former", dirname(folder))
        if (dir.exists(folder)) {
            stopifnot(file.rename(folder, former))
        }
        on.exit({
            unlink(
                path.expand(if (is_installed) former else folder),
                recursive = TRUE
            )
            if (dir.exists(former)) file.rename(former, folder)
        })
        reticulate::virtualenv_create(
            environment_name, starter, packages = FALSE
        )
        interpreter <- reticulate::virtualenv_python(environment_name)
    }
    is_installed <- runs(interpreter, "-m", "pip", "install", wanted) &&
        runs(interpreter, "-c", "import cpgclock.rbridge.calls")
    if (!is_installed) {
        stop("pip could not install ", wanted, ".", call. = FALSE)
    }
    message(
        "Installed. Restart R if Python is already running in this session."
    )
    invisible(environment_name)
}

runs <- function(program, ...) {
    system2(path.expand(program), shQuote(c(...))) == 0
}

is_supported <- function(python) {
    test <- "import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))"
    length(python) == 1 &&
        nzchar(Sys.which(path.expand(python))) &&
        runs(python, "-c", test)
}

# pip installs the core after all that it depends on, so its command marks a
# whole environment.
has_core <- function() {
    reticulate::virtualenv_exists(environment_name) &&
        length(dir(
            dirname(reticulate::virtualenv_python(environment_name)),
            "^cpgclock"
        )) >
            0
}

call_core <- function(task, x = NULL, ...) {
    arguments <- list(...)
    if (sum(nzchar(names(arguments))) < length(arguments)) {
        stop("Name each option, as in max_cpgs = 10.", call. = FALSE)
    }
    arguments <- Filter(Negate(is.null), arguments)
    arguments <- Map(as_argument, arguments, names(arguments))
    reply <- core()$call(task, as_data(x), arguments, cohort_names(x))
    for (text in reply$messages) {
        message(text)
    }
    for (text in reply$warnings) {
        warning(warningCondition(text, class = "cpgclock_warning"))
    }
    if (!is.null(reply$error)) {
        stop(errorCondition(reply$error, class = "cpgclock_error"))
    }
    as_result(reply$value)
}

# reticulate takes any requirement on a folder or a URL for one that is not
# installed.
import_core <- function() {
    withCallingHandlers(
        reticulate::import("cpgclock.rbridge.calls"),
        warning = function(w) {
            is_empty_list <- grepl(
                "py_require().*not installed.*\\)\\s*$", conditionMessage(w)
            )
            if (is_empty_list) invokeRestart("muffleWarning")
        }
    )
}

core <- function() {
    refuse <- function(problem) {
        stop(
            problem, "\nThe Python in use is ",
            tryCatch(reticulate::py_exe(), error = function(e) "none"),
            ". Run cpgclock::install_core() and restart R, or set ",
            "RETICULATE_PYTHON to a Python that has the core.", call. = FALSE
        )
    }
    module <- tryCatch(import_core(), error = function(e) {
        refuse(paste(
            "cpgclock's Python core could not be loaded:", conditionMessage(e)
        ))
    })
    needed <- utils::packageVersion("cpgclock")[, c(1, 2)]
    if (!startsWith(module$VERSION, paste0(needed, "."))) {
        refuse(paste0(
            "This package needs core ", needed, ", but found ", module$VERSION,
            "."
        ))
    }
    module
}
