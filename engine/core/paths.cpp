#include "engine/core/paths.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/case_folding.h"
#include "engine/core/file_names.h"
#include "engine/core/folders.h"
#include "engine/core/text.h"

namespace delvewick {
namespace {

bool is_forbidden_in_names(char letter) {
  return letter == '/' || letter == '\\' || letter == ':' || static_cast<unsigned char>(letter) < ' ';
}

// Matches in any letter case, so that a path typed on Windows opens on Linux too.
std::filesystem::path entry_in_any_case(const std::filesystem::path& folder, const std::string& name) {
  std::filesystem::path exact = folder / path_from_utf8(name);
  if (std::error_code unreadable; std::filesystem::exists(exact, unreadable)) return exact;
  for (const auto& entry : entries_in(folder)) {
    if (plain_name(utf8_of(entry.path().filename())) == plain_name(name)) return entry.path();
  }
  return exact;
}

std::string name_in_any_case(const Pack& pack, const std::string& folder, const std::string& name) {
  std::vector<std::string> names = pack.names_in(folder);
  if (std::ranges::count(names, name) > 0) return name;
  std::ranges::sort(names);
  const auto found = std::ranges::find(names, folded_name(name), folded_name);
  return found == names.end() ? name : *found;
}

constexpr std::size_t longest_path = 1024;

}  // namespace

bool is_plain_name(std::string_view name) {
  return !name.empty() && name.find("..") == std::string_view::npos &&
         std::ranges::none_of(name, is_forbidden_in_names);
}

std::string read_plain_name(JsonNode node) {
  std::string name = node.as_name();
  if (!is_plain_name(name)) node.fail("expected a plain name, not a path");
  return name;
}

Result<std::filesystem::path> file_inside(const std::filesystem::path& folder, std::string_view relative) {
  if (relative.size() > longest_path) return failure("a path has at most {} bytes", longest_path);
  std::error_code error;
  if (!std::filesystem::is_directory(folder / ".", error))
    return failure("{}: cannot be read: {}", utf8_of(folder), error.message());

  std::filesystem::path file = folder / ".";
  for (std::size_t start = 0; start <= relative.size();) {
    const std::size_t end = std::min(relative.find_first_of("/\\", start), relative.size());
    const std::string step{relative.substr(start, end - start)};
    if (!is_plain_name(step))
      return failure("expected a path that stays in this folder, found '{}'", relative);
    file = entry_in_any_case(file, step);
    start = end + 1;
  }
  if (!std::filesystem::is_regular_file(file, error)) return failure("there is no file '{}'", relative);
  if (!is_inside(file, folder)) return failure("'{}' is a link that leads out of this folder", relative);
  return folder / file.lexically_relative(folder / ".").lexically_normal();
}

Result<std::string> name_inside(const Pack& pack, std::string_view relative) {
  if (relative.size() > longest_path) return failure("a path has at most {} bytes", longest_path);
  std::vector<std::string> steps;
  for (std::size_t start = 0; start <= relative.size();) {
    const std::size_t end = std::min(relative.find_first_of("/\\", start), relative.size());
    const std::string step{relative.substr(start, end - start)};
    if (!is_plain_name(step))
      return failure("expected a path that stays in this folder, found '{}'", relative);
    start = end + 1;
    if (step != ".") steps.push_back(step);
  }
  std::string name = fmt::format("{}", fmt::join(steps, "/"));
  if (!pack.has(name)) {
    std::string folder;
    for (const std::string& step : steps) {
      name = folder + name_in_any_case(pack, folder, step);
      folder = name + '/';
    }
  }
  if (!pack.has(name)) return failure("there is no file '{}'", relative);
  if (pack.leads_out(name)) return failure("'{}' is a link that leads out of this folder", relative);
  return name;
}

}  // namespace delvewick
