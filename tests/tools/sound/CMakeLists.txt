if(TARGET sound)
  delvewick_tests(sound_tests sound)
endif()
