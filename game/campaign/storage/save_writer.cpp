#include "game/campaign/storage/save_writer.h"

#include "engine/core/backups.h"
#include "engine/core/json_parser.h"
#include "game/campaign/save_file.h"

namespace delvewick::game {
namespace {

// A save that could not be loaded again must not replace one that can.
Result<> check_readable(const std::filesystem::path& path, std::string_view text) {
  const Result<> fits = text.size() > largest_file_megabytes << 20
                            ? failure("larger than the limit of {} MB a file", largest_file_megabytes)
                            : check_json(text);
  if (!fits) return failure("{}: cannot be written: {}", utf8_of(path), fits.error().message);
  return {};
}

Result<> keep_old_save(const std::filesystem::path& path, std::string_view new_text) {
  if (std::error_code absent; std::filesystem::is_other(path, absent)) return {};
  return read_if_present(path).and_then([&](const std::optional<std::string>& old) -> Result<> {
    if (!old || old->empty() || *old == new_text) return {};
    if (is_from_newer_version(*old))
      return failure("{}: made by a newer Delvewick, so it was not replaced", utf8_of(path));
    return checksum_holds(*old) ? write_own_file(backup_path(path), *old) : keep_damaged_copy(path, *old);
  });
}

}  // namespace

Result<> write_save(const std::filesystem::path& path, std::string_view text) {
  return check_readable(path, text).and_then([&] { return keep_old_save(path, text); }).and_then([&] {
    return write_own_file(path, text);
  });
}

}  // namespace delvewick::game
