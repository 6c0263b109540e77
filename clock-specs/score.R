# A scorer written from SPECIFICATION.md, with base R and the package yaml. It covers every clock
# with no `onnx` term, and takes values after any `normalise`.

or <- function(value, default) if (is.null(value)) default else value
numbers <- function(x) vapply(x, or, 0, NA_real_, USE.NAMES = FALSE)
column <- function(rows, name) {
  if (is.data.frame(rows)) as.numeric(rows[[name]]) else numbers(lapply(rows, `[[`, name))
}
site_ids <- function(rows) if (is.data.frame(rows)) rows[[1]] else vapply(rows, `[[`, "", "id")
ends <- function(range) c(or(range[[1]], -Inf), or(range[[2]], Inf))
clip <- function(x, range) pmin(pmax(x, range[[1]]), range[[2]])
is_outside <- function(x, range) x < range[[1]] || x > range[[2]]
broken_line <- function(xs, ys, at) if (length(xs) == 1) ys else approx(xs, ys, at, rule = 2)$y

read_clock_file <- function(path) {
  clock <- yaml::read_yaml(path)
  if (!is.null(table <- clock$counts$sites)) {
    clock$counts$table <- read.csv(file.path(dirname(path), table$file), row.names = 1)
  }
  if (!is.null(table <- clock$transform$table)) {
    species <- read.csv(file.path(dirname(path), table$file), row.names = 1)
    clock$transform$life <- species[or(clock$transform$species, "Homo sapiens"), ]
  }
  if (!is.null(file <- clock$cpgs[["file"]])) {
    clock$cpgs <- read.csv(file.path(dirname(path), file))
    clock$cpgs$weight <- abs(or(clock$cpgs$weight, clock$cpgs$coefficient))
  }
  clock$model <- lapply(clock[["model"]], function(term) {
    if (term$kind != "dense") return(term)
    file <- file.path(dirname(path), term$weights$file)
    c(term, list(floats = readBin(file, "double", file.size(file) / 4, 4, endian = "little")))
  })
  clock
}

# `values` are those of the anchors, and x those of `cpgs`.
normalise <- function(a, values, x) {
  if (is.null(a)) return(list(x = x, widening = 1))
  shared <- match(vapply(a$sites, `[[`, "", "cpg"), names(x))
  values <- ifelse(is.na(shared), values, x[shared])
  used <- which(values >= -0.1 & values <= 1.1)
  if (length(used) < a$min_measured) {
    return(list(x = x, widening = sqrt(1 + a$unnormalised_variance), unnormalised = TRUE))
  }
  means <- column(a$sites, "mean")[used]
  variance <- column(a$sites, "sd")[used]^2
  k <- numbers(a$knots)
  b <- apply(diag(length(k)), 2, function(unit) broken_line(k, unit, means))
  d <- values[used] - means
  w <- 1 / variance
  g <- 1
  for (round in 1:3) {
    shifts <- drop(solve(crossprod(b, w * b) + g * sapply(a$penalty, numbers), crossprod(b, w * d)))
    r <- d - drop(b %*% shifts)
    w <- 5 / (4 * variance + r^2)
    g <- max(a$full_shift^2 / (mean(shifts^2) + 0.003^2), 1)
  }
  h <- k + shifts
  undo <- function(v) {
    within <- clip((v - h[-length(h)]) / pmax(diff(h), 0.1 * diff(k)), 0:1)
    k[[1]] + min(v - h[[1]], 0) + max(v - h[[length(h)]], 0) + sum(diff(k) * within)
  }
  e <- max(mean(abs(d))^2 - a$usual_distance^2, 0)
  list(
    x = vapply(x, undo, 0),
    widening = sqrt(1 + a$added_variance * e / (e + a$halfway_distance^2)),
    none = mean(abs(d)) > 2 * a$distance_limit,
    unusual = mean(abs(d)) > a$distance_limit || mean(abs(r)) > a$misfit_limit
  )
}

impute <- function(clock, x, missing, depth) {
  fill <- column(clock$cpgs, "fill")
  x[missing] <- fill[missing]
  if (is.null(sites <- clock$reference$sites)) return(list(x = x, added_sd = 0))
  l <- do.call(rbind, lapply(sites, function(site) numbers(site$loadings)))
  u <- if (is.null(depth)) 0 else 1 / depth
  p <- (clip(x, 0:1) + u) / (1 + 2 * u)
  z <- p * (1 - p) * (u - 1 / or(clock[["depth"]], Inf)) * (!missing) * !is.null(depth)
  n <- column(sites, "noise")^2 + pmax(z, 0)
  e <- column(sites, "effect") * missing
  posterior <- solve(diag(ncol(l)) + crossprod(l, l * (!missing) / n))
  b <- crossprod(l, (x - fill) / n)
  from_reads <- max(sum(column(sites, "effect")^2 * z), 0)
  list(
    x = x + missing * drop(l %*% posterior %*% b),
    added_sd = sqrt(drop(e %*% l %*% posterior %*% crossprod(l, e)) + sum(e^2 * n) + from_reads),
    distance = (sum((x - fill)^2 / n) - drop(crossprod(b, posterior %*% b))) / sum(!missing)
  )
}

selu <- function(x) 1.0507009873554805 * ifelse(x > 0, x, 1.6732632423543772 * (exp(x) - 1))

dense <- function(term, x) {
  used <- 0
  for (layer in seq_along(term$biases)) {
    biases <- numbers(term$biases[[layer]])
    count <- length(x) * length(biases)
    x <- drop(matrix(term$floats[used + seq_len(count)], nrow = length(biases)) %*% x) + biases
    if (layer < length(term$biases)) x <- selu(x)
    used <- used + count
  }
  x
}

term_value <- function(term, x, missing) {
  each <- function(rows, value) sum(vapply(rows, value, 0))
  switch(term$kind,
    curves = each(term$curves, function(c) broken_line(c$knots, c$heights, x[[c$cpg]])),
    dense = dense(term, x),
    kernel = each(term$centres, function(centre) {
      k <- clip(x[term$cpgs], list(term$low, term$high))
      centre$height * exp(-sum(((k - centre$at) / term$widths)^2) / 2)
    }),
    posterior = {
      k <- clip(x[term$cpgs], term[c("low", "high")])
      place <- vapply(term$axes, function(axis) sum(unlist(axis) * k), 0)
      density <- function(point) point$weight * (1 + sum((place - point$at)^2))^-term$power
      each(term$points, function(point) point$height * density(point)) / each(term$points, density)
    },
    power = sum(term$coefficients * x[term$cpgs]^term$exponent),
    mean = mean((or(term$slopes, 1) * (x - or(term$baselines, 0)))[!missing]),
    quantile = quantile(x[!missing], term$level, names = FALSE)
  )
}

to_estimate <- function(transform, s) {
  life <- transform$life
  g <- life$gestation
  bent <- exp(pmin(s, 0)) + pmax(s, 0)
  u <- switch(or(transform$kind, "identity"),
    identity = s,
    log = exp(pmin(s, 200)),
    power = pmax(s, 0)^transform$exponent,
    "log-linear" = (1 + transform$adult_age) * bent - 1,
    "log-quadratic" = exp(pmin(transform$curvature * pmax(s, 0)^2, 200)),
    lifespan = exp(-exp(-s)) * (life$lifespan + g) - g,
    maturity = 5 * (g / life$maturity)^0.38 * bent * (life$maturity + g) - g
  )
  or(transform$offset, 0) + or(transform$slope, 1) * u
}

compare_profile <- function(means, x, limit) {
  both <- !is.na(x + means)
  x <- x[both]
  means <- means[both]
  spread <- function(v) sqrt(mean((v - mean(v))^2))
  far <- sqrt(mean((x - means)^2)) > limit
  compared <- length(x) >= 20 && spread(means) >= 0.1
  flat <- length(x) >= 5 && spread(x) < 0.1 * spread(means)
  unrelated <- compared && mean((x - mean(x)) * means) < 0.25 * spread(x) * spread(means)
  c(none = far && (flat || unrelated), compared = compared, near = compared && !far)
}

judge <- function(check, clock, given, known, depth) {
  if (check$kind == "distance") return(list(unusual = known$distance > check$limit, checked = TRUE))
  if (check$kind == "range") {
    margin <- function(end) 4 * sqrt(pmax(end * (1 - end), 0) / or(depth, Inf))
    low <- numbers(check$low)
    high <- numbers(check$high)
    outside <- known$x < low - margin(low) | known$x > high + margin(high)
    return(list(unusual = any(outside & !is.na(given))))
  }
  if (check$kind == "age") {
    own <- check$intercept + sum(check$slopes * known$x) + c(0, -1, 1) * check$margin
    own <- to_estimate(clock$transform, own)
    return(list(extrapolated = is_outside(own[[1]], check$limits), reach = own[-1]))
  }
  profiles <- lapply(check$tissues, function(tissue) numbers(tissue$means))
  if (length(profiles) == 0) profiles <- list(column(clock$cpgs, "fill"))
  profiles <- Filter(function(means) any(!is.na(given + means)), profiles)
  shape <- c(none = NA, compared = NA, near = NA)
  found <- vapply(profiles, compare_profile, shape, given, or(check$limit, 0.145))
  values <- given[!is.na(given)]
  zeros <- is.null(depth) && length(values) >= 20 &&
    sum(values <= 0) > or(check$zeros, 0.08) * length(values)
  list(
    none = length(profiles) > 0 && all(found["none", ]),
    unusual = zeros || (any(found["compared", ]) && !any(found["near", ])),
    checked = any(found["compared", ]) && !isTRUE(check$stand_in)
  )
}

uncertainty <- function(clock, estimate, s, added_sd, widening, verdicts, limit) {
  if (is.null(i <- clock$interval)) return(NULL)
  d <- diff(to_estimate(clock$transform, s + c(-1, 1) * added_sd)) / 2 * sqrt(3) / pi
  scales <- rep(sqrt(widening^2 * broken_line(i$estimates, i$scales, estimate)^2 + d^2), 2)
  q <- log((1 + or(i$level, 0.95)) / (1 - or(i$level, 0.95)))
  for (reach in Filter(length, lapply(verdicts, `[[`, "reach"))) {
    beyond <- c(-1, 1) * (reach - ends(clock$age_range)) > 0
    scales <- pmax(scales, beyond * c(-1, 1) * (reach - estimate) / q)
  }
  bounds <- clip(estimate + c(-1, 1) * q * scales, ends(clock$possible))
  answers <- !is.null(limit) && !is.null(i$answers_for) && !is_outside(limit, i$answers_for)
  c(list(lower = bounds[[1]], upper = bounds[[2]]), if (answers) weigh(i, estimate, scales, limit))
}

weigh <- function(i, estimate, scales, limit) {
  row <- tail(Filter(function(row) row$age <= limit, i$people), 1)
  people <- if (length(row)) c(row[[1]]$older, row[[1]]$younger) else c(Inf, Inf)
  if (min(people) == 0) return(NULL)
  p_older <- 1 / (1 + exp((limit - estimate) / scales[[1 + (limit >= estimate)]]))
  if (is.null(l <- i$likelihood)) return(list(p_older = p_older))
  excess <- estimate - broken_line(l$ages, l$means, limit)
  added <- scales[[1 + (excess <= 0)]]^2 - broken_line(i$estimates, i$scales, estimate)^2
  z <- excess / sqrt(broken_line(l$ages, l$scales, limit)^2 + added)
  least <- max(1 / (1 + l$cap), 0.001)
  ratio <- min(cosh(z / 2)^2, l$cap, people[[1 + (z > 0)]])^sign(z)
  list(p_older = clip(p_older, c(least, 1 - least)), lr_older = ratio)
}

is_faint <- function(clock, betas) {
  lowest <- column(clock$cpgs, "fill") / 4
  for (check in clock[["checks"]]) if (check$kind == "range") lowest <- numbers(check$low)
  names(lowest) <- site_ids(clock$cpgs)
  betas <- betas[!is.na(betas)]
  length(betas) >= 2 && all(betas <= 0.05) && any(lowest[names(betas)] > 0.05, na.rm = TRUE)
}

guards <- function(clock, depth) {
  has_probes <- grepl("^(cg[0-9]|rs[0-9]|ch[.]|nv-)", tolower(site_ids(clock$cpgs)[[1]]))
  c(
    cross_platform = !is.null(clock$other_assay) ||
      (has_probes && !is.null(depth) && is.null(clock[["depth"]])),
    no_depth = is.null(depth) && !is.null(clock[["depth"]]),
    no_skill = or(clock$training$metrics$r2, 1) <= 0.1
  )
}

through_assay <- function(assay, x) {
  if (is.null(assay)) return(x)
  line <- function(heights, value) broken_line(numbers(assay$knots), numbers(heights), value)
  replace(x, seq_along(x), mapply(line, assay$heights, x))
}

refusal <- function(clock, x, coverage, guarded) {
  is_beta <- or(clock$scale, "beta") == "beta" && !identical(clock$normalise$kind, "z-score")
  betas <- x[is_beta & !names(x) %in% clock$covariates]
  reasons <- c(
    out_of_range = any(betas < -0.1 | betas > 1.1, na.rm = TRUE),
    low_coverage = coverage < or(clock$min_coverage, 0.8) - 1e-12 || all(is.na(x)),
    no_fill = anyNA(column(clock$cpgs, "fill")[is.na(x)]),
    not_a_sample = (sum(!is.na(betas)) >= 3 && all(betas <= 0.011, na.rm = TRUE)) ||
      (guarded && is_faint(clock, betas))
  )
  names(which(reasons))
}

result <- function(clock, estimate, coverage, flags, ...) {
  status <- if (any(flags)) paste(names(which(flags)), collapse = "+") else "ok"
  estimate <- clip(estimate, ends(clock$possible))
  answer <- list(estimate = estimate, coverage = coverage, status = status)
  c(answer, uncertainty(clock, estimate, ...))
}

fit_counts <- function(clock, x, depth) {
  sites <- clock$counts$table[!is.na(x), ]
  means <- column(clock$cpgs, "fill")[!is.na(x)]
  x <- x[!is.na(x)]
  l <- as.matrix(sites[, -(1:3)])
  u <- 1 / or(depth, Inf)
  w <- sites$share / (sites$noise^2 + u * sites$read_noise^2)
  covariance <- solve(diag(ncol(l)) + crossprod(l, w * l))
  z <- drop(covariance %*% crossprod(l, w * (x - means)))
  with_prior <- solve(covariance[1:2, 1:2])
  fitted <- means + drop(l %*% z)
  r <- x - fitted
  v <- clip(fitted, c(0.02, 0.98)) * (1 - clip(fitted, c(0.02, 0.98)))
  total <- sites$noise^2 + v * u
  own <- sites$noise^2 / total
  relative <- function(excess, variance, noise) {
    chance <- sqrt(sum(sites$share * pmax(variance, 0)))
    sum(sites$share * excess) / (4 * chance + 2 * sum(sites$share * noise) + 10)
  }
  g <- max(1 - u, 0)
  of_pairs <- (r^2 - u * ((1 - 2 * fitted) * r + fitted * (1 - fitted))) / total - g * own
  singles <- relative(r^2 / total - 1, 2 + (1 / v - 6) * u * (v * u / total)^2, own)
  pairs <- relative(of_pairs * (g > 0), 2 * g, g * own)
  list(
    evidence = drop(with_prior %*% z[1:2]),
    precision = with_prior - diag(2),
    misfit = max(singles, pairs),
    distance = sum(z[-(1:2)]^2)
  )
}

score_counts <- function(clock, x, depth, coverage) {
  counts <- clock$counts
  response <- counts$response
  fit <- fit_counts(clock, x, depth)
  line <- max(fit$precision[1, 1], 1e-9)
  variance <- response$floor + response$inflation / min(line, response$most_precision)
  if (response$gain^2 / (response$gain^2 + variance) < 0.05) {
    return(list(coverage = coverage, status = "low_coverage"))
  }
  if (fit$misfit > 4 * counts$misfit_limit) {
    return(list(coverage = coverage, status = "not_a_sample"))
  }
  at <- sapply(counts$points, function(point) numbers(point$at))
  heights <- column(counts$points, "height")
  k <- response$gain * at + c(or(response$offset, 0), 0)
  logs <- colSums(k * (fit$evidence - fit$precision %*% k / 2)) / (line * variance)
  chances <- column(counts$points, "weight") * exp(logs - max(logs))
  ages <- to_estimate(clock$transform, heights)
  estimate <- weighted.mean(ages, chances)
  sd <- sqrt(weighted.mean((ages - estimate)^2, chances) + (diff(range(ages)) / length(ages))^2)

  without_prior <- function(errors) {
    place <- fit$evidence[[1]] / line - or(response$offset, 0) + errors * sqrt(variance)
    last <- length(heights)
    share <- (place / response$gain - at[1, 1]) / (at[1, last] - at[1, 1])
    to_estimate(clock$transform, heights[[1]] + share * (heights[[last]] - heights[[1]]))
  }
  nearest <- without_prior(c(1, -1))
  beyond <- any(c(-1, 1) * (nearest - ends(clock$age_range)) > 0) ||
    is_outside(estimate, ends(clock$age_range))
  flags <- c(
    extrapolated = beyond,
    unusual = fit$misfit > counts$misfit_limit || fit$distance > counts$distance_limit,
    unchecked = sum(!is.na(x)) < 20,
    guards(clock, depth)
  )
  verdict <- list(reach = if (beyond) without_prior(c(-2, 2)))
  result(clock, estimate, coverage, flags, 0, 0, sd, list(verdict), NULL)
}

total <- function(part, coefficients, x, missing) {
  terms <- vapply(part$model, term_value, 0, x, missing)
  part$intercept + sum(coefficients * x) + sum(terms)
}

switched <- function(other, estimate, x, missing) {
  if (is.null(other) || estimate >= other$below) return(estimate)
  to_estimate(other$transform, total(other, other$coefficients, x, missing))
}

# x holds a sample's values in the order of `cpgs`, with NA for a missing one.
score <- function(clock, x, limit = NULL, depth = NULL, anchors = NA, guarded = TRUE) {
  names(x) <- site_ids(clock$cpgs)
  missing <- is.na(x)
  weight <- column(clock$cpgs, "weight")
  coverage <- 1 - sum(weight[missing]) / sum(weight)
  why <- refusal(clock, x, coverage, guarded)
  if (!is.null(clock$counts)) why <- setdiff(why, "not_a_sample")
  if (length(why)) return(list(coverage = coverage, status = why[[1]]))
  if (!is.null(clock$counts)) return(score_counts(clock, x, depth, coverage))
  x <- through_assay(clock$assay, x)
  curve <- normalise(clock$anchors, anchors, x)
  known <- impute(clock, curve$x, missing, depth)
  verdicts <- lapply(clock[["checks"]], judge, clock, x, known, depth)
  found <- function(name) any(unlist(lapply(c(verdicts, list(curve)), `[[`, name)))
  if (found("none")) return(list(coverage = coverage, status = "not_a_sample"))

  s <- total(clock, column(clock$cpgs, "coefficient"), known$x, missing)
  estimate <- switched(clock$switch, to_estimate(clock$transform, s), known$x, missing)
  flags <- c(
    filled = any(missing),
    extrapolated = is_outside(estimate, ends(clock$age_range)) || found("extrapolated"),
    unusual = found("unusual"),
    unchecked = !found("checked"),
    unnormalised = found("unnormalised"),
    if (guarded) guards(clock, depth)
  )
  harmless <- c("filled", "extrapolated", "unnormalised")
  if (guarded && any(flags[!names(flags) %in% harmless])) limit <- NULL
  result(clock, estimate, coverage, flags, s, known$added_sd, curve$widening, verdicts, limit)
}

case_anchors <- function(clock, change) {
  means <- column(clock$anchors$sites, "mean")
  scatter <- or(change$scatter, 0) * sin(2.4 * seq_along(means))
  values <- means * or(change$times, 1) + or(change$plus, 0) + scatter
  replace(values, seq_len(or(change$missing, 0)), NA)
}

passes <- function(clock) {
  sites <- site_ids(clock$cpgs)
  names <- c("estimate", "lower", "upper", "coverage", "p_older", "lr_older")
  outputs <- function(x) numbers(x[names])
  share <- ifelse(names == "lr_older", 1e-6, 1e-9)
  fails <- function(case) {
    x <- or(case[["betas"]], clock$tests[[1]][["betas"]])
    x <- if (is.null(x)) column(clock$cpgs, "fill") else numbers(x)
    x <- x * or(case$times, 1) + or(case$plus, 0)
    x[seq_len(or(case$missing, 0))] <- NA
    x[match(names(case$set), sites)] <- numbers(case$set)
    guarded <- clock$format_version >= 3
    depth <- or(case$depth, if (guarded) clock[["depth"]])
    if (isTRUE(depth == 0)) depth <- NULL
    found <- score(clock, x, case$older_than, depth, case_anchors(clock, case$anchors), guarded)
    near <- abs(outputs(found) - outputs(case)) <= 1e-6 + share * abs(outputs(case))
    absent <- is.na(outputs(found)) & is.na(outputs(case))
    found$status != case$status || !all(near %in% TRUE | absent)
  }
  is.null(Find(fails, clock$tests))
}
