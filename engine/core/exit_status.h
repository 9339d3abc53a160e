#pragma once

#include <cstdio>
#include <exception>
#include <string>

#include "engine/core/terminal.h"

namespace delvewick {

inline constexpr int exit_done = 0;
/// The input was readable but failed its check.
inline constexpr int exit_check_failed = 1;
/// Bad usage, or input that cannot be read.
inline constexpr int exit_bad_input = 2;

/// Runs the body of a main(). Whatever it throws becomes a message and `exit_bad_input`.
template <class Body>
int run_program(const char* name, const Body& body) noexcept {
  try {
    system::open_streams();
    return body();
  } catch (const std::exception& error) {
    system::show_to_user(stderr, name, std::string{name} + ": " + error.what() + "\n");
    return exit_bad_input;
  }
}

}  // namespace delvewick
