delvewick_tests(sim_tests sim game_test_support $<TARGET_NAME_IF_EXISTS:rapidcheck>)
if(NOT TARGET rapidcheck)
  set_source_files_properties(properties_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
