#include "game/campaign/campaign_pack.h"

#include <algorithm>

#include "engine/core/files.h"
#include "game/campaign/delve_file.h"

namespace delvewick::game {
namespace {

constexpr std::size_t most_pack_files = 2000;

std::shared_ptr<const Pack> carried_pack(const CampaignPack& pack) {
  return memory_pack(pack.source ? pack.source->path_of("") : "the saved campaign", pack.files);
}

}  // namespace

bool holds_media(const std::shared_ptr<const Pack>& source) {
  const SearchPath files = search_path_of(source);
  return std::ranges::any_of(media_folders, [&](const char* part) { return !files.names_in(part).empty(); });
}

Result<CampaignPack> load_campaign_pack(const std::shared_ptr<const Pack>& source) {
  return catching([&] {
    CampaignPack pack{.has_media = holds_media(source), .source = source};
    std::size_t bytes = 0;
    for (const char* part : json_folders) {
      for (const PackFile& file : search_path_of(source).files_in(part, ".json")) {
        const auto refuse = [&](const std::string& cause) {
          throw Failure{utf8_of(file.path()) + ": " + cause};
        };
        // It would be copied into saves, which people pass around.
        if (source->leads_out(file.name)) refuse("a link that leads out of the campaign's folder");
        bytes += (pack.files[file.name] = or_throw(file.read_text())).size();
        if (pack.files.size() > most_pack_files || bytes > largest_file_megabytes << 20)
          refuse(fmt::format("past the limit of {} files or {} MB", most_pack_files, largest_file_megabytes));
      }
    }
    return pack;
  });
}

CampaignPack read_saved_pack(JsonNode plan) {
  CampaignPack pack{.has_media = plan.bool_or("has_media", false)};
  if (const auto id = plan.find("archive")) {
    pack.archive_id = id->as_name();
    if (!is_archive_id(pack.archive_id)) id->fail("expected 16 hexadecimal digits");
  }
  for (const JsonNode file : plan.items_of("files")) {
    if (pack.files.size() == most_pack_files)
      file.fail(fmt::format("past the limit of {} files", most_pack_files));
    pack.files[file["name"].as_text()] = file["text"].as_text();
  }
  return pack;
}

void write_saved_pack(const CampaignPack& pack, JsonValue& plan) {
  const auto file_json = [](const auto& file) {
    return JsonValue::object().set("name", file.first).set("text", file.second);
  };
  plan.set("has_media", pack.has_media).set("files", JsonValue::list(pack.files, file_json));
  if (!pack.archive_id.empty()) plan.set("archive", pack.archive_id);
}

SearchPath carried_files(const CampaignPack& pack) { return search_path_of(carried_pack(pack)); }

SearchPath with_media(SearchPath files, const CampaignPack& pack) {
  if (!pack.source) return files;
  for (const char* part : media_folders) files.add(pack.source, part);
  return files;
}

Result<Content> content_with(Content content, const CampaignPack& pack, Warnings& warnings) {
  content.files = with_media(std::move(content.files), pack);
  if (pack.files.empty()) return content;
  return with_pack(std::move(content), carried_pack(pack), warnings);
}

Result<generator::Library> library_with(generator::Library library, const CampaignPack& pack,
                                        Warnings& warnings) {
  return generator::extended_library(std::move(library), carried_files(pack), warnings);
}

}  // namespace delvewick::game
