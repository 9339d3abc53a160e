#include <algorithm>

#include "engine/archive/media_tally.h"
#include "engine/archive/ogg_pages.h"
#include "engine/archive/png_chunks.h"
#include "engine/archive/zip_writer.h"
#include "game/campaign/campaign_file.h"
#include "game/campaign/delve_file.h"
#include "game/campaign/storage/campaign_list.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/fuzz/zip_mutator.h"

namespace delvewick::fuzz {
namespace {

void read_packed_file(const Pack& pack, const std::string& name) {
  const Result<std::string> bytes = pack.read(name);
  const archive::MediaKind kind = archive::media_kind_of(name);
  if (kind == archive::MediaKind::picture) {
    require(!bytes || archive::bare_png(*bytes).value_or("") == *bytes, "a bare picture changes again");
    return;
  }
  require(bytes.has_value(), "a file that passed its check cannot be read");
  if (kind == archive::MediaKind::none) return;
  const std::string bare = required(archive::ogg_with_tags(*bytes, [](std::string_view) { return false; }),
                                    "a sound keeps its tags");
  require(required(archive::ogg_milliseconds(bare), "a sound is spoilt by losing its tags") ==
              required(archive::ogg_milliseconds(*bytes), "a sound has no length"),
          "a sound changes its length");
}

void read_whole_pack(const Pack& pack) {
  std::vector<std::string> folders{""};
  while (!folders.empty()) {
    const std::string folder = std::move(folders.back());
    folders.pop_back();
    for (const std::string& entry : pack.names_in(folder)) {
      if (pack.has(folder + entry)) {
        read_packed_file(pack, folder + entry);
      } else {
        folders.push_back(folder + entry + '/');
      }
    }
  }
}

}  // namespace

bool read_as_pack(const FuzzContext& fuzz_context, std::string_view input) {
  const std::filesystem::path file = fuzz_context.put("packs/input.delve", input);
  const game::ListedCampaign listed = game::list_campaigns(file.parent_path()).at(0);
  const Result<game::CampaignPack> opened = game::open_delve_file(file);
  if (!opened) return false;
  read_whole_pack(*opened->source);
  Warnings warnings;
  const auto plan = game::load_campaign_from(fuzz_context.world(), opened->source, warnings);
  if (!plan) return false;
  require(listed.name == (*plan)->name, "a pack that loads is listed under another name");
  // The other targets play much more, and generate levels.
  const auto is_drawn = [](const game::DepthPlan& depth) { return std::holds_alternative<Level>(depth); };
  if (hash_bytes(input) % 16 != 0 || !std::ranges::all_of((*plan)->depths, is_drawn)) return true;
  if (auto game = game::Campaign::begin(fuzz_context.world(), {.seed = "1", .plan = *plan}))
    play_on(fuzz_context, fuzz_context.world(), *std::move(game), input);
  return true;
}

Seeds pack_seeds(const FuzzContext&) {
  const std::string windows = source_file("tests/fuzz/seeds/windows.zip");
  return {windows, source_file("tests/fuzz/seeds/macos.zip"),
          or_throw(archive::write_zip(files_in_zip(windows).value()))};
}

}  // namespace delvewick::fuzz
