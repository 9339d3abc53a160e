#include "game/campaign/save_file.h"

#include "engine/core/json_peek.h"
#include "engine/core/text.h"
#include "game/campaign/snapshot.h"

namespace delvewick::game {
namespace {

constexpr std::string_view checksum_start = ",\n  \"checksum\": ";

// A save's last field is the hash of all the text before it.
std::string with_checksum(std::string_view fields) {
  return fmt::format("{}{}\"{}\"\n}}\n", fields, checksum_start, hash_text(hash_bytes(fields)));
}

}  // namespace

std::string save_text(const Campaign& campaign) {
  const std::string page = saves::snapshot_json(campaign).pretty_text();
  return with_checksum(std::string_view{page}.substr(0, page.rfind("\n}")));
}

Result<Campaign> load_campaign(const World& world, const std::filesystem::path& path, Warnings& warnings) {
  return read_file(path).and_then(
      [&](std::string bytes) { return parse_save(world, std::move(bytes), utf8_of(path), warnings); });
}

Result<Campaign> parse_save(const World& world, std::string bytes, const std::string& source,
                            Warnings& warnings) {
  const Result<std::string> text = decode_text(std::move(bytes));
  if (!text) return failure("{}: {}", source, text.error().message);
  return read_json(*text, source, warnings, [&](JsonNode root) {
    Campaign campaign = saves::read_snapshot(root, world, source, warnings);
    if (!root.find("checksum") || !checksum_holds(*text))
      warnings.push_back(fmt::format("{}: edited or damaged since it was saved", source));
    return campaign;
  });
}

bool checksum_holds(std::string_view text) {
  return text == with_checksum(text.substr(0, text.rfind(checksum_start)));
}

bool is_from_newer_version(std::string_view text) {
  // A quick prefix test, so that most autosaves need not parse the previous file.
  const std::string own_head =
      fmt::format("{{\n  \"format\": \"{}\",\n  \"version\": {},", saves::save_format, save_version);
  return !text.starts_with(own_head) && declared_version(text, saves::save_format) > save_version;
}

}  // namespace delvewick::game
