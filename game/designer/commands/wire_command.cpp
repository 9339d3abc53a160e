#include "game/designer/commands/wire_command.h"

#include <algorithm>

#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/flags.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/map_tool.h"
#include "game/designer/editing/links.h"

namespace delvewick::designer {
namespace {

FlagId flag_at_start_of_wire(Level& level, Spot from) {
  const std::optional<FlagId> flag = flag_to_wire(level, from);
  if (!flag) throw Failure{"The start of this wire is gone. Press Esc."};
  return *flag;
}

void lead_wire_to(Level& level, const FlagId& flag, Spot to) {
  if (!link_switch(level, flag, to))
    throw Failure{
        "A wire leads to a gate, a teleporter or a trap, or to a door or an edge that becomes a gate."};
}

Result<> finish_wire(Workspace& workspace, std::optional<std::size_t> floor, Spot from, Spot to) {
  Workbench& workbench = workspace.workbench;
  return catching([&] {
    if (!workbench.is_editable()) throw Failure{"A wire can only lead to a drawn floor."};
    if (floor == workbench.floor_index()) {
      Level level = workbench.level();
      const FlagId flag = flag_at_start_of_wire(level, from);
      lead_wire_to(level, flag, to);
      workbench.edit(std::move(level), "wire");
      return;
    }
    const Adventure* adventure = workbench.adventure();
    if (adventure == nullptr || !floor || *floor >= adventure->floors.size() ||
        adventure->floors[*floor].design == nullptr)
      throw Failure{"The start of this wire is gone. Press Esc."};
    workbench.edit(or_throw(with_wire(*adventure, {*floor, from}, {workbench.floor_index().value(), to})),
                   "wire");
    report_status(workspace, fmt::format("Wired from floor {}. The Flags page lists it.", *floor + 1));
  });
}

}  // namespace

bool begin_wire(Workspace& workspace, Spot from) {
  const Workbench& workbench = workspace.workbench;
  if (!workbench.is_editable() || !can_start_wire(workbench.level(), from)) return false;
  const std::optional<std::size_t> floor = workbench.floor_index();
  arm_tool(workspace, {.prompt = floor ? "Click the gate, teleporter or trap that it works, on any floor."
                                       : "Click the gate, teleporter or trap that it works.",
                       .use = [floor, from](Workspace& same, Spot,
                                            Spot to) { return finish_wire(same, floor, from, to); },
                       .picks_edges = true});
  return true;
}

Result<Adventure> with_wire(const Adventure& adventure, WireTip from, WireTip to) {
  return catching([&] {
    Level source = adventure.floors[from.floor].design->level;
    FlagId flag = flag_at_start_of_wire(source, from.spot);
    if (std::ranges::count(source.puzzles, flag, &Puzzle::flag) > 0)
      throw Failure{"A puzzle room's flag stays on its floor."};
    const auto is_shared = [&](const FlagUses& other) {
      return other.is_declared && other.name == flag.name;
    };
    if (std::ranges::none_of(flags_of(adventure), is_shared))
      flag.name = flag_of_floor(flag.name, static_cast<int>(from.floor));
    Level target = adventure.floors[to.floor].design->level;
    lead_wire_to(target, flag, to.spot);
    return with_settled_flags(adventure, with_level(with_level(adventure, from.floor, std::move(source)),
                                                    to.floor, std::move(target)));
  });
}

}  // namespace delvewick::designer
