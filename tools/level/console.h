#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string_view>

#include "engine/core/names.h"
#include "engine/core/result.h"
#include "tools/level/commands.h"

namespace delvewick::level_tool {

/// Valid input that fails its check. It gives exit status 1, where any other Failure gives 2.
class CheckFailure : public Failure {
 public:
  using Failure::Failure;
};

/// Runs a command's body, and turns what it throws into a message and an exit status.
int reporting_failures(const Console& console, const std::function<int()>& body);

void tell(const Console& console, std::string_view message);
/// Prints the warnings and clears the list.
void print_warnings(const Console& console, Warnings& warnings);

/// To the file, or to standard output if there is none. Throws a Failure if that cannot be written.
void write_output(const Console& console, const std::string& file, std::string_view bytes);

/// The files and folders that making or drawing a level reads, for `check_output`.
std::vector<std::filesystem::path> inputs_of(const GeneratorFlags& generator_flags);

/// Throws a Failure that names the flag and lists the choices.
std::size_t choice_index(std::string_view flag, std::string_view text,
                         std::span<const std::string_view> choices);

template <NamedEnum Enum>
Enum parse_choice(std::string_view flag, std::string_view text) {
  return static_cast<Enum>(choice_index(flag, text, names_of(Enum{})));
}

}  // namespace delvewick::level_tool
