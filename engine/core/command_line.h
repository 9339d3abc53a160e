#pragma once

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "engine/core/exit_status.h"
#include "engine/core/terminal.h"
#include "engine/core/version.h"

// For a program's main.cpp only: CLI11 is slow to compile.
namespace delvewick {

/// Adds --version and parses the flags. Returns an exit status if the program should stop here.
inline std::optional<int> parse_command_line(CLI::App& app, int argc, char** argv) {
  app.set_version_flag("--version", app.get_name() + " " + std::string{program_version()});
  const std::vector<std::string> arguments = system::arguments(argc, argv);
  std::vector<const char*> pointers(arguments.size());
  std::ranges::transform(arguments, pointers.begin(), [](const std::string& text) { return text.c_str(); });
  try {
    app.parse(static_cast<int>(pointers.size()), pointers.data());
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    std::ostringstream text;
    const bool was_asked_for = app.exit(error, text, text) == 0;
    system::show_to_user(was_asked_for ? stdout : stderr, app.get_name().c_str(), text.str());
    return was_asked_for ? exit_done : exit_bad_input;
  }
}

}  // namespace delvewick
