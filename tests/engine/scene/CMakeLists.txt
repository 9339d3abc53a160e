delvewick_tests(scene_tests scene)
