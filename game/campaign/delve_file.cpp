#include "game/campaign/delve_file.h"

#include <array>
#include <fstream>

#include "engine/archive/limits.h"
#include "engine/archive/zip_pack.h"
#include "engine/core/files.h"
#include "engine/core/hash.h"
#include "engine/core/text.h"
#include "game/content/outline_file.h"

namespace delvewick::game {

bool is_delve_file(const std::filesystem::path& path) {
  std::error_code absent;
  if (std::filesystem::is_directory(path, absent)) return false;
  const std::string extension = plain_name(utf8_of(path.extension()));
  if (extension == ".delve" || extension == ".zip") return true;
  // A pipe can be read only once.
  if (!std::filesystem::is_regular_file(path, absent)) return false;
  std::array<char, 4> start{};
  std::ifstream{path, std::ios::binary}.read(start.data(), start.size());
  return std::string_view{start.data(), start.size()} == "PK\3\4";
}

Result<CampaignPack> open_delve(const std::filesystem::path& origin, std::string bytes) {
  const auto held = std::make_shared<const std::string>(std::move(bytes));
  return archive::zip_pack(origin, held, campaign_file_name).map([&](std::shared_ptr<const Pack> source) {
    return CampaignPack{.source = std::move(source),
                        .archive = held,
                        .archive_id = fmt::format("{:016x}", hash_bytes(*held))};
  });
}

Result<CampaignPack> open_delve_file(const std::filesystem::path& file) {
  Result<CampaignPack> opened =
      read_file(file, archive::largest_archive_megabytes).and_then([&](std::string bytes) {
        return open_delve(file, std::move(bytes));
      });
  if (opened) opened->place = file;
  return opened;
}

Result<std::shared_ptr<const Pack>> open_campaign_source(const std::filesystem::path& path) {
  if (!is_delve_file(path)) return folder_pack(path);
  return open_delve_file(path).map([](const CampaignPack& opened) { return opened.source; });
}

bool is_archive_id(std::string_view text) {
  return text.size() == 16 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace delvewick::game
