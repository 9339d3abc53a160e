#include "engine/core/exit_status.h"
#include "engine/core/files.h"
#include "engine/core/output.h"
#include "engine/core/text.h"
#include "game/audit/packing.h"
#include "game/campaign/delve_file.h"
#include "game/content/outline_file.h"
#include "tools/level/console.h"

namespace delvewick::level_tool {
namespace {

std::filesystem::path campaign_to_pack(const std::string& named) {
  std::filesystem::path path = path_from_utf8(named);
  if (plain_name(utf8_of(path.filename())) == game::campaign_file_name) return path.parent_path();
  if (std::error_code absent; !std::filesystem::is_directory(path, absent) && !game::is_delve_file(path))
    throw Failure{fmt::format("{}: expected a folder that has a {}", named, game::campaign_file_name)};
  return path;
}

}  // namespace

int run_pack(const PackOptions& options, const Console& console) {
  return reporting_failures(console, [&] {
    const std::filesystem::path campaign = campaign_to_pack(options.folder);
    std::vector<std::filesystem::path> inputs = inputs_of({});
    // No .delve file in a folder is packed, so one may be replaced there.
    if (game::is_delve_file(campaign)) inputs.push_back(campaign);
    or_throw(check_output(path_from_utf8(options.output), delve_kind, inputs));

    game::PackedCampaign packed =
        or_throw(game::pack_campaign(resource_root(), or_throw(game::open_campaign_source(campaign))));
    print_warnings(console, packed.warnings);
    for (const std::string& fault : packed.faults)
      tell(console, fmt::format("{}: {}", options.folder, fault));
    if (!packed.faults.empty())
      throw CheckFailure{
          fmt::format("{}: not packed, because it fails the check with no mods", options.folder)};
    write_output(console, options.output, packed.bytes);
    if (options.output != "-") {
      write_output(
          console, "",
          fmt::format("{}: ok: checked, and packed {} file{} in {} kB\n", options.output, packed.file_count,
                      packed.file_count == 1 ? "" : "s", (packed.bytes.size() + 1023) / 1024));
    }
    return exit_done;
  });
}

}  // namespace delvewick::level_tool
