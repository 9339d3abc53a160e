#include "game/designer/commands/name_cache.h"

#include "game/designer/adventure/flags.h"
#include "game/designer/adventure/name_walk.h"

namespace delvewick::designer {
namespace {

struct CachedNames {
  std::string stamp;
  std::vector<FlagUses> flags;
  KnownNames names;
};

const CachedNames& cached_names(Workspace& workspace) {
  const Workbench& workbench = workspace.workbench;
  const Workbench::Revisions& revisions = workbench.revisions();
  const int floor =
      workbench.adventure() == nullptr ? 0 : static_cast<int>(workbench.floor_index().value_or(0));
  auto& cached = workspace.state<CachedNames>();
  std::string stamp = fmt::format("{} {} {} {}", revisions.work, revisions.adventure,
                                  workbench.assets().content_revision, floor);
  if (stamp == cached.stamp) return cached;
  cached.stamp = std::move(stamp);
  cached.flags = flags_of(workbench.adventure() != nullptr ? *workbench.adventure()
                                                           : adventure_around(workbench.level()));
  cached.names = {workbench.assets().content, workbench.adventure(), cached.flags, workbench.level(), floor};
  return cached;
}

}  // namespace

const KnownNames& known_names(Workspace& workspace) { return cached_names(workspace).names; }

const std::vector<FlagUses>& known_flags(Workspace& workspace) { return cached_names(workspace).flags; }

}  // namespace delvewick::designer
