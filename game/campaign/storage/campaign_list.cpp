#include "game/campaign/storage/campaign_list.h"

#include "engine/archive/limits.h"
#include "engine/archive/zip_pack.h"
#include "engine/core/file_names.h"
#include "engine/core/folders.h"
#include "engine/core/paths.h"
#include "engine/core/text.h"
#include "game/content/outline_file.h"

namespace delvewick::game {
namespace {

void read_listing(ListedCampaign& listed, Result<std::string> bytes, const std::filesystem::path& file) {
  const Result<> read = catching([&] {
    Result<std::string> text = decode_text(or_throw(std::move(bytes)));
    if (!text) throw Failure{fmt::format("{}: {}", utf8_of(file), text.error().message)};
    JsonDocument document{*std::move(text), utf8_of(file)};
    const JsonNode root = document.root();
    root.expect_format(campaign_format, campaign_version);
    const std::string name{trimmed(root["name"].as_text())};
    if (name.empty()) root["name"].fail("expected a name");
    listed.name = name;
    listed.author = trimmed(root.text_or("author", ""));
    listed.description = root.text_or("description", "");
    const std::vector<JsonNode> depths = root["depths"].items();
    listed.depths = static_cast<int>(depths.size());
    if (!depths.empty()) listed.theme = plain_name(depths.front().text_or("theme", ""));
  });
  if (!read) listed.problem = read.error().message;
}

// Not by content, which would list the temporary file of a copy that was cut off.
bool is_listed_delve(const std::filesystem::directory_entry& entry) {
  const std::string name = plain_name(utf8_of(entry.path().filename()));
  std::error_code unknown;
  return !name.starts_with('.') && (name.ends_with(".delve") || name.ends_with(".zip")) &&
         entry.is_regular_file(unknown);
}

}  // namespace

std::vector<ListedCampaign> list_campaigns(const std::filesystem::path& folder) {
  std::vector<ListedCampaign> list;
  for (const auto& entry : entries_in(folder)) {
    ListedCampaign listed{entry.path(), is_listed_delve(entry), utf8_of(entry.path().filename())};
    if (listed.is_packed) {
      read_listing(listed, archive::peek_at_zip(listed.place, campaign_file_name),
                   listed.place / campaign_file_name);
    } else if (const auto file = file_inside(listed.place, campaign_file_name)) {
      read_listing(listed, read_file(*file), *file);
    } else {
      continue;
    }
    list.push_back(std::move(listed));
  }
  return list;
}

std::filesystem::path place_for_delve(const std::filesystem::path& folder,
                                      const std::filesystem::path& original, std::string_view bytes) {
  for (const auto& entry : entries_in(folder)) {
    if (is_listed_delve(entry) && holds_bytes(entry.path(), bytes)) return entry.path();
  }
  const std::string stem = safe_file_stem(utf8_of(original.stem()));
  for (int number = 1;; ++number) {
    auto place =
        folder / path_from_utf8(number == 1 ? stem + ".delve" : fmt::format("{} {}.delve", stem, number));
    if (std::error_code unreadable; !std::filesystem::exists(place, unreadable)) return place;
  }
}

bool holds_bytes(const std::filesystem::path& file, std::string_view bytes) {
  if (std::error_code absent; std::filesystem::file_size(file, absent) != bytes.size()) return false;
  const Result<std::string> held = read_file(file, archive::largest_archive_megabytes);
  return held && *held == bytes;
}

}  // namespace delvewick::game
