delvewick_library(importers proof)
delvewick_favour_build_time(importers -O1)
