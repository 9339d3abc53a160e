#pragma once

#include <cstdio>
#include <exception>

namespace delvewick {

inline constexpr int exit_done = 0;
/// The input was read, and fails its check.
inline constexpr int exit_check_failed = 1;
/// Bad usage, or input that cannot be read.
inline constexpr int exit_bad_input = 2;

/// Runs the body of a main(). Whatever it throws becomes a message and `exit_bad_input`.
template <class Body>
int run_program(const char* name, const Body& body) noexcept {
  try {
    return body();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", name, error.what());
    return exit_bad_input;
  }
}

}  // namespace delvewick
