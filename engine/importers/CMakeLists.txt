delvewick_library(importers proof)
