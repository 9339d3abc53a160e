#include "engine/core/output.h"

#include <algorithm>

#include "engine/core/file_names.h"
#include "engine/core/files.h"
#include "engine/core/json_glance.h"
#include "engine/core/system.h"
#include "engine/core/text.h"

namespace delvewick {
namespace {

// Every other line of a text map, from the first, holds only edges.
bool is_text_map(std::string_view text) {
  bool holds_edges = true;
  for (const char letter : text) {
    if (letter == '\n') holds_edges = !holds_edges;
    if (holds_edges && std::string_view{"-|+'#\" \r\n"}.find(letter) == std::string_view::npos) return false;
  }
  return std::ranges::count(text, '\n') >= 3;
}

std::string kind_of(std::string bytes) {
  if (bytes.starts_with("\x89PNG\r\n")) return std::string{png_kind};
  const std::string text = decode_text(std::move(bytes)).value_or("");
  return is_text_map(text) ? std::string{text_map_kind} : declared_format(text);
}

}  // namespace

Result<> check_output(const std::filesystem::path& output, std::string_view kind,
                      const std::vector<std::filesystem::path>& inputs) {
  const auto refuse = [&](std::string_view cause) {
    return failure("{}: not replaced, because {}", utf8_of(output), cause);
  };
  std::error_code absent;
  if (output == "-") return {};
  if (std::filesystem::is_directory(output, absent)) return refuse("it is a folder");
  if (!std::filesystem::is_regular_file(output, absent)) return {};

  for (const std::filesystem::path& input : inputs) {
    if (input.empty()) continue;
    if (std::filesystem::equivalent(output, input, absent) || is_inside(output, input))
      return refuse("it is an input of this command");
  }
  if (is_read_only(output) || !system::may_write(output)) return refuse("it is read-only");
  return read_file(output).and_then([&](std::string bytes) -> Result<> {
    // A script may have made the file beforehand, as mktemp does.
    if (bytes.empty() || kind_of(std::move(bytes)) == kind) return {};
    return refuse(fmt::format("it is not a {}{}", kind, kind.starts_with("delvewick-") ? " file" : ""));
  });
}

}  // namespace delvewick
