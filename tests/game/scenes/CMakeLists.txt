delvewick_tests(scenes_tests scenes)
