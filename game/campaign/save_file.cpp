#include "game/campaign/save_file.h"

#include <limits>

#include "engine/core/json_syntax.h"
#include "game/campaign/saves/snapshot.h"

namespace delvewick::game {
namespace {

constexpr std::string_view checksum_start = ",\n  \"checksum\": ";

// A save's last field is the hash of all the text before it.
std::string with_checksum(std::string_view fields) {
  return fmt::format("{}{}\"{}\"\n}}\n", fields, checksum_start, hash_text(hash_bytes(fields)));
}

bool checksum_holds(std::string_view text) {
  return text == with_checksum(text.substr(0, text.rfind(checksum_start)));
}

bool is_from_newer_version(const std::string& text) {
  // This spares nearly every autosave a parse of the one before it.
  if (text.starts_with(
          fmt::format("{{\n  \"format\": \"{}\",\n  \"version\": {},", saves::save_format, save_version)))
    return false;
  Warnings ignored;
  const auto read_version = [](JsonNode root) {
    return root.expect_format(saves::save_format, std::numeric_limits<int>::max());
  };
  return read_json(text, "", ignored, read_version).value_or(save_version) > save_version;
}

// A save that could not be read again must not take the place of one that can.
Result<> check_readable(const std::filesystem::path& path, std::string text) {
  const Result<> fits = text.size() > largest_file_megabytes << 20
                            ? failure("larger than the limit of {} MB a file", largest_file_megabytes)
                            : relax_json(text);
  if (!fits) return failure("{}: cannot be written: {}", utf8_of(path), fits.error().message);
  return {};
}

Result<> set_aside_old_save(const std::filesystem::path& path, std::string_view new_text) {
  std::error_code absent;
  if (!std::filesystem::is_regular_file(path, absent)) return {};
  const Result<std::string> old = read_file(path);
  if (!old) return tl::unexpected{old.error()};
  if (*old == new_text) return {};
  if (is_from_newer_version(*old)) {
    return failure("{}: made by a newer Delvewick, so it was not replaced", utf8_of(path));
  }
  if (checksum_holds(*old)) return write_file(backup_path(path), *old);
  // Named by its contents, so that it replaces no other damaged copy.
  std::filesystem::path kept = path;
  kept += fmt::format(".{:08x}.damaged", hash_bytes(*old) >> 32);
  return write_file(kept, *old);
}

}  // namespace

std::string save_text(const Campaign& campaign) {
  const std::string page = saves::snapshot_json(campaign).page();
  return with_checksum(std::string_view{page}.substr(0, page.rfind("\n}")));
}

Result<Campaign> load_campaign(const World& world, const std::filesystem::path& path, Warnings& warnings) {
  return read_text_file(path).and_then([&](const std::string& text) {
    return read_json(text, utf8_of(path), warnings, [&](JsonNode root) {
      Campaign campaign = saves::read_snapshot(root, world, utf8_of(path), warnings);
      if (!root.find("checksum") || !checksum_holds(text)) {
        warnings.push_back(fmt::format("{}: edited or damaged since it was saved", utf8_of(path)));
      }
      return campaign;
    });
  });
}

Result<> write_save(const std::filesystem::path& path, std::string_view text) {
  return check_readable(path, std::string{text})
      .and_then([&] { return set_aside_old_save(path, text); })
      .and_then([&] { return write_file(path, text); });
}

std::filesystem::path backup_path(const std::filesystem::path& path) {
  std::filesystem::path backup = path;
  backup += ".bak";
  return backup;
}

}  // namespace delvewick::game
