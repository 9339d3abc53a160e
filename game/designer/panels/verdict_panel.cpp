#include "game/designer/panels/verdict_panel.h"

#include <algorithm>

#include "game/designer/checking/adventure_check.h"
#include "game/designer/checking/fault_words.h"
#include "game/designer/commands/area_tools.h"
#include "game/designer/commands/check_commands.h"
#include "game/designer/editing/words.h"
#include "game/designer/widgets/link_row.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

constexpr std::size_t most_faults_shown = 3;
constexpr std::size_t most_findings_listed = 200;
constexpr const char* findings_popup = "findings";
constexpr std::string_view what_the_check_means =
    "Every floor and picture is sound, an ending can always be reached, every quest can end, and every line "
    "can be shown.";

void show_repair_button(Workspace& workspace) {
  if (!can_repair(workspace)) return;
  ImGui::SameLine(ImGui::GetContentRegionMax().x - em(4));
  if (button("Repair", "Make a few small changes to this floor that pass it (Ctrl+R).",
             !is_repairing(workspace)))
    repair(workspace);
}

void show_level_verdict(Workspace& workspace) {
  const LevelAnalysis& analysis = workspace.workbench.latest_analysis();
  const bool is_behind = workspace.workbench.is_analysing();
  if (analysis.proof.holds()) {
    label(is_behind ? "Proving..." : "The proof holds", is_behind ? palette::muted : palette::good);
    tip("The goal can be reached with no secrets, every cell with them, and no way of playing strands the "
        "party.");
    if (!is_behind)
      label_at_right(fmt::format("{} states; {} steps", analysis.proof.states, analysis.route.size()),
                     palette::muted);
    return;
  }
  const Color color = is_behind ? palette::muted : palette::bad;
  ImGui::AlignTextToFramePadding();
  label(analysis.is_unproved() ? "The proof fails" : "The check fails", color);
  show_repair_button(workspace);
  const std::span<const Fault> faults = analysis.proof.faults;
  const auto show_faults = [&](std::size_t most) {
    for (std::size_t index = 0; index < std::min(faults.size(), most); ++index) {
      if (link_row(index, as_sentence(without_moves(faults[index].words)), color))
        go_to_fault(workspace, faults[index]);
      if (!faults[index].cells.empty()) tip("Click to go there.");
    }
  };
  show_faults(most_faults_shown);
  if (faults.size() <= most_faults_shown) return;
  if (link_row(most_faults_shown, fmt::format("and {} more...", faults.size() - most_faults_shown),
               palette::muted))
    ImGui::OpenPopup(findings_popup);
  ImGui::SetNextWindowSizeConstraints({em(30), 0}, {em(30), em(30)});
  if (!ImGui::BeginPopup(findings_popup)) return;
  show_faults(most_findings_listed);
  ImGui::EndPopup();
}

void show_finding(Workspace& workspace, std::size_t id, const Finding& finding, Color color) {
  if (workspace.state<AdventureCheck>().is_busy()) color = palette::muted;
  if (link_row(id, finding.words, color)) go_to_fault(workspace, finding);
  if (!finding.way.empty()) {
    tip("Click to watch the moves that lead there.");
  } else if (finding.place) {
    tip("Click to go there.");
  }
}

void show_all_findings(Workspace& workspace, const Verdict& verdict) {
  ImGui::SetNextWindowSizeConstraints({em(30), 0}, {em(30), em(30)});
  if (!ImGui::BeginPopup(findings_popup)) return;
  std::size_t id = 0;
  const auto show_list = [&](const std::vector<Finding>& findings, Color color) {
    for (const Finding& finding :
         std::span{findings}.first(std::min(findings.size(), most_findings_listed))) {
      ImGui::Separator();
      show_finding(workspace, id++, finding, color);
    }
  };
  paragraph(verdict.faults.empty() ? what_the_check_means : "Mend these before you pack the adventure.");
  show_list(verdict.faults, palette::bad);
  if (!verdict.warnings.empty()) heading("Warnings, which stop no game");
  show_list(verdict.warnings, palette::ember);
  ImGui::EndPopup();
}

std::string summary_of(const Verdict& verdict) {
  std::string faults =
      verdict.faults.empty() ? "No faults" : counted(static_cast<int>(verdict.faults.size()), "fault");
  if (verdict.warnings.empty()) return faults;
  return fmt::format("{}, {}", faults, counted(static_cast<int>(verdict.warnings.size()), "warning"));
}

/// What is being placed has faults until it is on the map.
bool is_placing(Workspace& workspace) { return workspace.state<AreaTools>().armed.has_value(); }

void show_adventure_verdict(Workspace& workspace) {
  if (is_placing(workspace)) {
    label("The check waits for your click", palette::muted);
    return;
  }
  const auto& check = workspace.state<AdventureCheck>();
  const Verdict* verdict = check.latest();
  if (verdict == nullptr || verdict->faults.empty()) {
    const bool is_known = verdict != nullptr && !check.is_busy();
    label(is_known ? "The whole adventure passes the check" : "Checking the adventure...",
          is_known ? palette::good : palette::muted);
    if (is_known) tip(what_the_check_means);
    return;
  }
  ImGui::AlignTextToFramePadding();
  label("The check fails", check.is_busy() ? palette::muted : palette::bad);
  show_repair_button(workspace);
  std::vector<const Finding*> faults;
  faults.reserve(verdict->faults.size());
  for (const Finding& finding : verdict->faults) faults.push_back(&finding);
  std::ranges::stable_partition(faults, [&](const Finding* finding) {
    return finding->place && finding->place->floor == workspace.workbench.floor_index();
  });
  for (std::size_t index = 0; index < std::min(faults.size(), most_faults_shown); ++index)
    show_finding(workspace, index, *faults[index], palette::bad);
  if (faults.size() > most_faults_shown &&
      link_row(most_faults_shown, fmt::format("and {} more...", faults.size() - most_faults_shown),
               palette::muted))
    ImGui::OpenPopup(findings_popup);
  show_all_findings(workspace, *verdict);
}

}  // namespace

void show_verdict(Workspace& workspace) {
  if (workspace.workbench.adventure() == nullptr) {
    show_level_verdict(workspace);
  } else {
    show_adventure_verdict(workspace);
  }
}

void show_verdict_badge(Workspace& workspace) {
  const auto& check = workspace.state<AdventureCheck>();
  const Verdict* verdict = check.latest();
  const bool is_known = verdict != nullptr && !check.is_busy() && !is_placing(workspace);
  Color color = palette::muted;
  if (is_known) color = verdict->warnings.empty() ? palette::good : palette::ember;
  if (is_known && !verdict->faults.empty()) color = palette::bad;
  const float width = em(11);
  ImGui::SameLine(ImGui::GetContentRegionMax().x - width);
  ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
  const std::string text = is_known ? summary_of(*verdict) : "Checking...";
  const bool is_clicked = ImGui::Button((text + "###verdict").c_str(), {width, 0});
  ImGui::PopStyleColor();
  tip("The check of the whole adventure, which follows every edit. Click for what it found.");
  if (verdict == nullptr) return;
  if (is_clicked) ImGui::OpenPopup(findings_popup);
  if (ImGui::IsPopupOpen(findings_popup))
    ImGui::SetNextWindowPos(ImGui::GetItemRectMax(), ImGuiCond_Always, {1, 0});
  show_all_findings(workspace, *verdict);
}

}  // namespace delvewick::designer
