#include "tools/level/console.h"

#include <algorithm>
#include <ostream>

#include "engine/core/exit_status.h"
#include "engine/core/files.h"
#include "engine/core/text.h"

namespace delvewick::level_tool {

int reporting_failures(const Console& console, const std::function<int()>& body) {
  try {
    return body();
  } catch (const CheckFailure& error) {
    tell(console, error.what());
    return exit_check_failed;
  } catch (const Failure& error) {
    tell(console, error.what());
    return exit_bad_input;
  }
}

void tell(const Console& console, std::string_view message) {
  console.err << "delvewick-level: " << message << '\n';
}

void print_warnings(const Console& console, Warnings& warnings) {
  for (const std::string& warning : std::exchange(warnings, {})) tell(console, "warning: " + warning);
}

void write_output(const Console& console, const std::string& file, std::string_view bytes) {
  if (!file.empty() && file != "-") {
    or_throw(write_file(path_from_utf8(file), bytes));
  } else if (!(console.out << bytes << std::flush)) {
    throw Failure{"cannot write to standard output"};
  }
}

std::vector<std::filesystem::path> inputs_of(const GeneratorFlags& generator_flags) {
  std::vector<std::filesystem::path> inputs{resource_root() / "assets",
                                            path_from_utf8(generator_flags.mods_folder)};
  // A folder may happen to have a preset's name, so only a regular file counts as an input.
  if (std::error_code absent;
      std::filesystem::is_regular_file(path_from_utf8(generator_flags.preset), absent))
    inputs.push_back(path_from_utf8(generator_flags.preset));
  return inputs;
}

std::size_t choice_index(std::string_view flag, std::string_view text,
                         std::span<const std::string_view> choices) {
  const auto chosen = std::ranges::find(choices, plain_name(text));
  if (chosen == choices.end()) {
    throw Failure{fmt::format("{}: expected {}, found '{}'", flag, list_of_choices(choices), text)};
  }
  return static_cast<std::size_t>(chosen - choices.begin());
}

}  // namespace delvewick::level_tool
