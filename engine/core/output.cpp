#include "engine/core/output.h"

#include <algorithm>

#include "engine/core/file_names.h"
#include "engine/core/files.h"
#include "engine/core/json_peek.h"
#include "engine/core/system.h"
#include "engine/core/text.h"

namespace delvewick {
namespace {

// A text map has a cell at each odd column of each odd line, counting from 0. All else is edges.
bool is_text_map(std::string_view text) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  std::size_t line = 0;
  std::size_t column = 0;
  for (const char letter : text) {
    const bool is_cell = line % 2 == 1 && column % 2 == 1;
    const bool is_corner = line % 2 == 0 && column % 2 == 0;
    const bool is_of_a_puzzle =
        !is_corner && std::string_view{":*abcdefABCDEF"}.find(letter) != std::string_view::npos;
    if (!is_cell && !is_of_a_puzzle &&
        std::string_view{"-|+'#\" \r\n"}.find(letter) == std::string_view::npos)
      return false;
    line += letter == '\n' ? 1 : 0;
    column = letter == '\n' ? 0 : column + 1;
  }
  const auto has = [&](char wall) { return text.find(wall) != std::string_view::npos; };
  return line >= 2 && line % 2 == 0 && has('|') && has('-');
}

std::string kind_of(std::string bytes) {
  if (bytes.starts_with("\x89PNG\r\n")) return std::string{png_kind};
  // Documents and backups are zips too.
  if (bytes.starts_with("PK\3\4") && plain_name(bytes).find("campaign.json") != std::string::npos)
    return std::string{delve_kind};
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
  // No kind is larger than a .delve file may be.
  return read_file(output, 2 * largest_file_megabytes).and_then([&](std::string bytes) -> Result<> {
    // An empty file may be replaced, because scripts often create the output first with mktemp.
    if (bytes.empty() || kind_of(std::move(bytes)) == kind) return {};
    return refuse(fmt::format("it is not a {}{}", kind, kind.starts_with("delvewick-") ? " file" : ""));
  });
}

}  // namespace delvewick
