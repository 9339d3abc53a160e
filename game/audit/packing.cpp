#include "game/audit/packing.h"

#include <algorithm>

#include "engine/archive/zip_writer.h"
#include "game/audit/campaign_check.h"
#include "game/audit/packed_files.h"
#include "game/audit/stand_ins.h"
#include "game/campaign/campaign_file.h"
#include "game/campaign/delve_file.h"
#include "game/campaign/load_world.h"

namespace delvewick::game {

Result<PackedCampaign> pack_campaign(const std::filesystem::path& resources,
                                     const std::shared_ptr<const Pack>& source,
                                     const std::atomic<bool>* stop) {
  return catching([&] {
    PackedCampaign packed;
    const World world = or_throw(load_world(resources, {}, packed.warnings));
    // Read first as it is, so that an error has the line in the designer's own file.
    const auto own = or_throw(load_campaign_from(world, source, packed.warnings));
    const FileContents files = or_throw(packed_files(own->pack, packed.warnings));
    const CampaignPack opened =
        or_throw(open_delve(source->path_of("").parent_path(), or_throw(archive::write_zip(files))));

    Warnings told_before;
    const auto plan = or_throw(load_campaign_from(world, opened.source, told_before));
    CampaignVerdict verdict = check_campaign(world, plan, MediaAudit{world}, stop);
    packed.faults = ids_with_stand_ins(planned_world(world, plan), *plan);
    std::ranges::transform(verdict.faults, std::back_inserter(packed.faults), &PlanFault::sentence);
    std::ranges::move(verdict.warnings, std::back_inserter(packed.warnings));
    if (packed.faults.empty()) packed.bytes = *opened.archive;
    packed.file_count = files.size();
    return packed;
  });
}

}  // namespace delvewick::game
