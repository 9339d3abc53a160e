set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A member left out of an aggregate takes its default on purpose.
add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # g++ 12 reports these falsely inside std::string and std::variant once they are inlined.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # With a whole folder in one unit, g++ spends a tenth of its time collecting garbage unless it may use 1 GB first.
  add_compile_options(--param=ggc-min-heapsize=1048576)
else()
  # g++ needs some captures that clang does not, and libstdc++ 12 calls functions that it deprecates.
  add_compile_options(-Wno-unused-lambda-capture -Wno-deprecated-declarations)
endif()
if(DELVEWICK_WERROR)
  add_compile_options(-Werror)
endif()

if(DELVEWICK_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

if(DELVEWICK_SANITIZE AND NOT DELVEWICK_FUZZ AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # The tests run with g++'s set of checks. Clang's further ones are left to the fuzzer, which has the time.
  add_compile_options(-fno-sanitize=function,float-cast-overflow -fsanitize-address-use-after-return=never)
endif()

if(DELVEWICK_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link
                      -fsanitize-coverage-ignorelist=${PROJECT_SOURCE_DIR}/tests/fuzz/uninstrumented.txt)
endif()

# Everywhere, because a precompiled header only serves code built with the same flags.
add_compile_options(-pthread)
add_link_options(-pthread)
if(WIN32)
  # Windows aligns the stack to 16 bytes only, which g++ forgets when it spills AVX registers.
  add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
  # As much stack as Linux gives.
  add_link_options(-Wl,--stack,8388608)
else()
  add_compile_definitions(FMT_SHARED)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Checkouts in different folders share one cache. Clang's cannot: its precompiled headers hold whole paths.
    set(ccache_sharing CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1)
    add_compile_options(-fpch-preprocess)
  else()
    add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
  endif()
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env ${ccache_sharing}
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
