#pragma once

#include <CLI/CLI.hpp>
#include <cstdio>
#include <optional>
#include <string>

#include "engine/core/exit_status.h"
#include "engine/core/version.h"

// For a program's main.cpp only: CLI11 is slow to compile.
namespace delvewick {

/// Adds --version and parses the flags. Returns an exit status if the program should stop here.
inline std::optional<int> parse_command_line(CLI::App& app, int argc, char** argv) {
  app.set_version_flag("--version", app.get_name() + " " + std::string{program_version()});
  try {
    app.parse(argc, argv);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? exit_done : exit_bad_input;
  }
}

}  // namespace delvewick
