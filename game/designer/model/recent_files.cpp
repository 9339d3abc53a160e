#include "game/designer/model/recent_files.h"

#include <algorithm>

#include "engine/core/backups.h"
#include "engine/core/file_names.h"
#include "engine/core/files.h"
#include "engine/core/json_writer.h"

namespace delvewick::designer {
namespace {

constexpr std::string_view recent_format = "delvewick-recent";
constexpr std::size_t most_recent_files = 8;

}  // namespace

// The list is only a shortcut, so an unreadable one counts as empty.
std::vector<std::filesystem::path> recent_files(const std::filesystem::path& list) {
  const auto read = [](JsonNode root) {
    root.expect_format(recent_format, 1);
    std::vector<std::filesystem::path> files;
    for (const JsonNode entry : root["files"].items()) {
      std::filesystem::path file = path_from_utf8(entry.as_text());
      if (std::error_code absent; files.size() < most_recent_files && std::filesystem::exists(file, absent))
        files.push_back(std::move(file));
    }
    return files;
  };
  Warnings unheard;
  return read_json_file(list, unheard, read).value_or(std::vector<std::filesystem::path>{});
}

Result<> note_recent_file(const std::filesystem::path& list, const std::filesystem::path& file) {
  std::vector<std::filesystem::path> files = recent_files(list);
  const std::filesystem::path newest = absolute_path(file);
  if (!files.empty() && files.front() == newest) return {};
  std::erase(files, newest);
  files.insert(files.begin(), newest);
  const auto path_json = [](const std::filesystem::path& path) { return JsonValue{utf8_of(path)}; };
  return write_own_file(
      list,
      JsonValue::document(recent_format, 1).set("files", JsonValue::list(files, path_json)).pretty_text());
}

}  // namespace delvewick::designer
