if(UNIX)
  # Without -noreset the server restarts when a game ends, and refuses the next one's connection.
  set(DELVEWICK_TEST_LAUNCHER xvfb-run --auto-servernum "--server-args=-noreset -screen 0 1024x600x24")
  delvewick_tests(window_tests campaign platform)
  add_dependencies(window_tests delvewick)
endif()
