delvewick_tests(metrics_tests metrics maps)
