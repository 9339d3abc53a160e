#include "game/designer/pages/layout.h"

#include <algorithm>

#include "engine/core/files.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/shortcuts.h"
#include "game/designer/pages/adventure_page.h"
#include "game/designer/pages/flags_page.h"
#include "game/designer/pages/import_dialog.h"
#include "game/designer/pages/playtest_page.h"
#include "game/designer/pages/story_page.h"
#include "game/designer/pages/things_page.h"
#include "game/designer/panels/floor_panels.h"
#include "game/designer/panels/panels.h"
#include "game/designer/panels/verdict_panel.h"
#include "game/designer/panels/way_panel.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

/// A `strip` whose buttons each have a tooltip.
template <NamedEnum Enum>
bool strip_with_tips(Enum& value, float width, const std::array<std::string, count_of<Enum>>& tips) {
  ImGui::BeginGroup();
  const bool changed = strip(value, width);
  ImGui::EndGroup();
  const float across =
      std::clamp((ImGui::GetMousePos().x - ImGui::GetItemRectMin().x) / std::max(width, 1.0F), 0.0F, 0.999F);
  tip(tips[static_cast<std::size_t>(across * static_cast<float>(tips.size()))]);
  return changed;
}

std::string tip_with_key(std::string_view text, std::string_view key) {
  return fmt::format("{} ({})", text, key_label(key));
}

void show_tabs(const PanelContext& frame) {
  Workspace& workspace = frame.workspace;
  const std::array tips{
      tip_with_key("How this level was made", "1"), tip_with_key("The generator's settings", "2"),
      tip_with_key("Find seeds that have what you want", "3"), tip_with_key("Draw on the level", "4")};
  if (Tab tab = workspace.tab; strip_with_tips(tab, ImGui::GetContentRegionAvail().x, tips))
    choose_tab(workspace, tab);
  ImGui::BeginChild(std::string{name_of(workspace.tab)}.c_str());
  switch (workspace.tab) {
    case Tab::explain:
      show_explain(workspace);
      break;
    case Tab::tune:
      show_tune(workspace);
      break;
    case Tab::search:
      show_search(frame);
      break;
    case Tab::edit:
      workspace.workbench.is_editable() ? show_edit(frame) : show_generated_floor(workspace);
      break;
  }
  ImGui::EndChild();
}

void show_side(const PanelContext& frame) {
  Workspace& workspace = frame.workspace;
  if (show_way_panel(workspace)) return;
  show_verdict(workspace);
  show_changes(workspace.workbench.changes());
  ImGui::Spacing();
  strip(workspace.side_tab, ImGui::GetContentRegionAvail().x);
  ImGui::BeginChild(std::string{name_of(workspace.side_tab)}.c_str());
  if (workspace.side_tab == SideTab::layers) show_layers(workspace);
  if (workspace.side_tab == SideTab::metrics) show_metrics(workspace);
  if (workspace.side_tab == SideTab::legend) show_legend(frame);
  if (workspace.side_tab == SideTab::flags) show_level_flags(workspace);
  ImGui::EndChild();
}

std::string title_of(const Workbench& workbench) {
  if (workbench.is_generating()) return "Generating...";
  if (const PhaseSnapshot* snapshot = workbench.snapshot())
    return fmt::format("{} {}", snapshot->rejection ? "A try rejected in" : "After",
                       name_of(snapshot->phase));
  const Level& level = workbench.level();
  const LevelSource& source = workbench.source();
  if (const std::optional<std::size_t> floor = workbench.floor_index())
    return fmt::format("Floor {} of {}", *floor + 1, workbench.adventure()->floors.size());
  if (workbench.adventure() != nullptr) return "";
  if (source.kind == LevelSource::Kind::blank) return "A new level";
  if (!source.file.empty()) return utf8_of(source.file.filename());
  return fmt::format("Seed {}, depth {}, {}", level.seed, level.depth,
                     source.kind == LevelSource::Kind::game ? "as played" : level.preset);
}

void show_centre_bar(Workspace& workspace) {
  strip_with_tips(workspace.centre, em(11),
                  {"The level from above", tip_with_key("A sheet of many seeds", "G"),
                   tip_with_key("A large first-person view", "M")});
  ImGui::SameLine();
  if (button("Fit", "Show the whole level (Home). The wheel zooms, and dragging pans.",
             workspace.map.camera.has_value()))
    workspace.map.camera.reset();
  ImGui::SameLine(0, em(1));
  if (!workspace.workbench.is_editable()) {
    show_floor_takers(workspace);
    ImGui::SameLine();
  } else if (workspace.workbench.seed_would_replace_edits()) {
    label("Unsaved:", palette::ember);
    ImGui::SameLine();
  }
  label(title_of(workspace.workbench));
}

void show_status(Workspace& workspace) {
  const std::string pointed = std::exchange(workspace.map.pointed, {});
  const std::vector<LevelChange>& changes = workspace.workbench.changes();
  ImGui::AlignTextToFramePadding();
  if (workspace.status.seconds_left > 0) {
    label(workspace.status.text, workspace.status.is_bad ? palette::bad : palette::good);
    ImGui::SameLine(0, em(2));
    label(pointed);
  } else if (workspace.workbench.page() != Page::floors) {
    label("Every change takes effect at once, and Ctrl+Z takes it back. F5 plays, and F1 lists the keys.",
          palette::muted);
  } else if (!changes.empty() && changes.front().kind == ChangeKind::removed && workspace.tab == Tab::edit) {
    label("What the edit removed is listed on the right. Ctrl+Z brings it back.", palette::ember);
    ImGui::SameLine(0, em(2));
    label(pointed);
  } else if (!pointed.empty()) {
    label(pointed);
  } else if (workspace.tab == Tab::edit) {
    label("The left button paints. The right one stands there, or drags the map. F1 lists the keys.",
          palette::muted);
  } else {
    label(
        "Click the map to stand there, and walk with the game's keys. Drop a map on the window to import it. "
        "F1 lists the keys.",
        palette::muted);
  }
}

/// Shows any errors in a strip that is cut from the top of `place`.
void show_errors(const Workspace& workspace, Rect& place) {
  std::vector<std::string> errors = workspace.workbench.errors();
  if (!workspace.art.error().empty()) errors.push_back(workspace.art.error());
  if (!errors.empty()) errors.emplace_back("What was last good is still in use.");
  if (!workspace.recovery.error.empty())
    errors.push_back("Unsaved work would not survive a crash, so save soon. " + workspace.recovery.error);
  if (errors.empty()) return;
  const ImVec2 padding = ImGui::GetStyle().WindowPadding;
  std::string text;
  for (const std::string& error : errors) text += wrapped(error, place.width - 2 * padding.x - em(1)) + '\n';
  text.pop_back();
  const float height =
      ImGui::CalcTextSize(text.c_str(), nullptr, false, place.width - 2 * padding.x).y + 2 * padding.y;
  ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(rgb(0x5a1c18)));
  pane("errors", place.cut_top(std::min(std::ceil(height) + 1, std::floor(place.height / 3))),
       Pane::scrolling, [&] { paragraph(text); });
  ImGui::PopStyleColor();
}

/// Returns the place that it leaves for the first-person view.
Rect show_floors_page(const PanelContext& frame, Rect centre) {
  Workspace& workspace = frame.workspace;
  const Rect tabs = centre.cut_left(em(21));
  Rect side = centre.cut_right(em(22.5F));
  const Rect corner = side.cut_top(std::round(side.width * 0.6F));

  // Run the panels that choose the level before those that show it, so that they do not lag a frame.
  pane("tabs", tabs, Pane::scrolling, [&] { show_tabs(frame); });
  pane("centre bar", centre.cut_top(em(2.2F)), Pane::bar, [&] { show_centre_bar(workspace); });
  show_errors(workspace, centre);
  const bool view_is_large = workspace.centre == Centre::view;
  if (workspace.centre == Centre::sheet) {
    pane("sheet", centre, Pane::scrolling, [&] { show_sheet(frame); });
  } else {
    const Rect place = view_is_large ? corner : centre;
    pane("map", place, Pane::bare, [&] { show_map(frame, place); });
  }
  pane("side", side, Pane::scrolling, [&] { show_side(frame); });
  return view_is_large ? centre.centred(centre.width, std::round(centre.width * 0.7F)) : corner;
}

Rect show_page(const PanelContext& frame, Rect place) {
  const Page page = frame.workspace.workbench.page();
  if (page == Page::floors) return show_floors_page(frame, place);
  show_errors(frame.workspace, place);
  // In the order of Page, after the floors.
  constexpr std::array pages{show_adventure_page, show_story_page, show_things_page, show_flags_page,
                             show_playtest_page};
  pages[index_of(page) - 1](frame, place);
  return {};
}

void show_pages(const PanelContext& frame) {
  Workbench& workbench = frame.workspace.workbench;
  ImGui::BeginGroup();
  if (Page page = workbench.page(); strip(page, em(29))) workbench.show_page(page);
  ImGui::EndGroup();
  tip("Ctrl+PageDown and Ctrl+PageUp turn the pages.");
  ImGui::SameLine(0, em(1.2F));
  show_floor_list(frame, ImGui::GetContentRegionAvail().x - em(12));
  show_verdict_badge(frame.workspace);
}

}  // namespace

Rect show_workbench(const PanelContext& frame) {
  Workspace& workspace = frame.workspace;
  Rect rest{0, 0, ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y};
  const Rect status = rest.cut_bottom(em(1.6F));
  pane("toolbar", rest.cut_top(em(2.2F)), Pane::bar, [&] { show_toolbar(workspace); });
  if (workspace.workbench.adventure() != nullptr)
    pane("pages", rest.cut_top(em(2.2F)), Pane::bar, [&] { show_pages(frame); });
  show_import_dialog(frame);
  const Rect view = show_page(frame, rest);
  pane("status", status, Pane::bar, [&] { show_status(workspace); });
  show_dialog(frame);
  return view;
}

}  // namespace delvewick::designer
