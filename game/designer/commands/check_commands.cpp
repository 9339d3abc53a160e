#include "game/designer/commands/check_commands.h"

#include <algorithm>

#include "engine/importers/repairs/repair.h"
#include "game/designer/checking/adventure_check.h"
#include "game/designer/checking/fault_words.h"
#include "game/designer/checking/way_player.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/navigation.h"
#include "game/designer/editing/words.h"
#include "game/designer/playtest/playtest.h"

namespace delvewick::designer {
namespace {

struct RepairedLevel {
  Level level;
  std::vector<std::string> changes;
  bool is_proved = false;
};

struct RepairUnderWay {
  /// The workbench's revision of the work that is being repaired.
  int work = 0;
  BackgroundJob<RepairedLevel> job;
};

void collect_repair(Workspace& workspace) {
  auto& repairing = workspace.state<RepairUnderWay>();
  if (repairing.job.is_busy() && repairing.work != workspace.workbench.revisions().work) {
    repairing.job.cancel();
    report_error(workspace, "The repair was dropped, because the level has changed since it began.");
  }
  std::optional<RepairedLevel> repaired = repairing.job.collect();
  if (!repaired || (repaired->is_proved && repaired->changes.empty())) return;
  workspace.repairs = std::move(repaired->changes);
  workspace.repaired_document = workspace.workbench.revisions().document;
  workspace.workbench.edit(std::move(repaired->level), "repair");
  if (repaired->is_proved) {
    report_status(workspace, fmt::format("Repaired with {}, listed under Explain. Ctrl+Z takes them back.",
                                         counted(static_cast<int>(workspace.repairs.size()), "change")));
  } else {
    report_error(workspace, "The repair could not mend everything: see what the proof still says.");
  }
}

std::vector<const Finding*> findings_on_show(Workspace& workspace) {
  std::vector<const Finding*> findings;
  const Verdict* verdict = workspace.state<AdventureCheck>().latest();
  const std::optional<std::size_t> floor = workspace.workbench.floor_index();
  if (verdict == nullptr || !floor) return findings;
  for (const Finding& finding : verdict->faults) {
    if (finding.place && finding.place->floor == floor) findings.push_back(&finding);
  }
  return findings;
}

void play_way(Workspace& workspace, Way way, std::string title) {
  workspace.workbench.show_page(Page::floors);
  if (workspace.centre == Centre::sheet) workspace.centre = Centre::map;
  workspace.map.camera.reset();
  workspace.state<WayPlayer>().start(workspace.workbench, std::move(way), std::move(title));
}

}  // namespace

void follow_checks(Workspace& workspace) {
  collect_repair(workspace);
  workspace.state<AdventureCheck>().follow(workspace.workbench);
  auto& playtest = workspace.state<Playtest>();
  if (workspace.workbench.adventure() == nullptr) playtest.cancel();
  playtest.collect();
}

bool are_checks_busy(Workspace& workspace) {
  return workspace.state<AdventureCheck>().is_busy() || is_repairing(workspace) ||
         workspace.state<Playtest>().is_running() || workspace.state<WayPlayer>().is_playing();
}

void go_to_fault(Workspace& workspace, const Finding& finding) {
  workspace.state<WayPlayer>().close();
  // A way from before the last edit may go through what is no longer there.
  if (!finding.way.empty() && !workspace.state<AdventureCheck>().is_busy()) {
    play_way(workspace, finding.way, finding.words);
  } else if (finding.place) {
    go_to(workspace, *finding.place);
  }
}

void go_to_fault(Workspace& workspace, const Fault& fault) {
  Workbench& workbench = workspace.workbench;
  workspace.state<WayPlayer>().close();
  if (Way way = workbench.is_analysing() ? Way{} : way_to(workbench.level(), fault); !way.empty()) {
    play_way(workspace, std::move(way), as_sentence(without_moves(fault.words)));
    return;
  }
  if (fault.cells.empty()) return;
  workbench.walker().drop_in(fault.cells.front());
  MapView& map = workspace.map;
  if (map.camera)
    map.camera = map.camera->centred_on(fault.cells.front(), {map.place.width, map.place.height});
}

std::vector<Fault> faults_on_show(Workspace& workspace) {
  std::vector<Fault> faults = workspace.workbench.latest_analysis().proof.faults;
  for (const Finding* finding : findings_on_show(workspace)) faults.push_back({.cells = finding->cells});
  return faults;
}

int revision_of_marks(Workspace& workspace) {
  return workspace.workbench.analysis_revision() + workspace.state<AdventureCheck>().revision();
}

bool can_repair(Workspace& workspace) {
  return workspace.workbench.latest_analysis().is_unproved() ||
         std::ranges::any_of(findings_on_show(workspace), &Finding::can_be_repaired);
}

bool is_repairing(Workspace& workspace) { return workspace.state<RepairUnderWay>().job.is_busy(); }

void repair(Workspace& workspace) {
  Workbench& workbench = workspace.workbench;
  // A lone level that is still being proved may turn out to need it.
  if (!can_repair(workspace) && (workbench.adventure() != nullptr || !workbench.is_analysing())) return;
  auto& repairing = workspace.state<RepairUnderWay>();
  repairing.work = workbench.revisions().work;
  repairing.job.start([level = workbench.level()](const std::atomic<bool>&) {
    RepairedLevel repaired{level};
    repaired.changes = importers::repair(repaired.level);
    repaired.is_proved = prove(repaired.level).holds();
    return repaired;
  });
}

void start_playtest(Workspace& workspace) {
  Workbench& workbench = workspace.workbench;
  if (workbench.adventure() == nullptr) return;
  workbench.show_page(Page::playtest);
  workspace.state<Playtest>().start(workbench.assets().world, workbench.work().adventure);
}

}  // namespace delvewick::designer
