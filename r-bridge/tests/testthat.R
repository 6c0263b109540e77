library(testthat)
library(cpgclock)

test_check("cpgclock")
