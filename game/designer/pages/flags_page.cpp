#include "game/designer/pages/flags_page.h"

#include <algorithm>

#include "game/designer/adventure/flags.h"
#include "game/designer/adventure/known_names.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/name_cache.h"
#include "game/designer/commands/navigation.h"
#include "game/designer/editing/words.h"
#include "game/designer/forms/field_scope.h"
#include "game/designer/forms/flag_field.h"
#include "game/designer/panels/flag_watch.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

struct FlagsPageState {
  std::string filter;
  std::string name;
  int floor = -1;

  bool shows(const FlagUses& flag) const { return flag.name == name && flag.floor == floor; }
};

std::string_view warning_for_flag(const FlagUses& flag) {
  if (flag.is_never_set()) return flag.is_never_read() ? "never used" : "never set";
  return flag.is_never_read() ? "never read" : "";
}

Color color_for_flag(const FlagUses& flag) {
  if (flag.is_never_set()) return palette::bad;
  return flag.is_never_read() ? palette::ember : palette::parchment;
}

void go_to_flag_use(Workspace& workspace, const NameUse& use) {
  if (use.floor < 0) {
    go_to(workspace, {.page = Page::story, .section = use.section, .id = use.id});
    return;
  }
  go_to(workspace, {.floor = static_cast<std::size_t>(use.floor), .cell = use.cell});
  choose_tab(workspace, Tab::edit);
  Toolbox& toolbox = workspace.toolbox;
  toolbox.brush_group = toolbox.swatch = 0;
  toolbox.document = workspace.workbench.revisions().document;
  toolbox.selected = Spot{use.cell, use.side.value_or(Direction::north), use.side.has_value()};
}

void show_flag_uses(Workspace& workspace, std::string_view title, const std::vector<NameUse>& uses) {
  if (uses.empty()) return;
  heading(title);
  const FieldScope ids{title};
  for (int index = 0; index < std::ssize(uses); ++index) {
    ImGui::PushID(index);
    if (literal_button("##use", uses[index].words)) go_to_flag_use(workspace, uses[index]);
    ImGui::PopID();
  }
}

Result<Adventure> workbench_with_flag_renamed(const Workbench& workbench, const FlagUses& flag,
                                              const std::string& typed) {
  return with_renamed_flag(
      workbench.adventure() != nullptr ? *workbench.adventure() : adventure_around(workbench.level()), flag,
      flag_name_from(typed));
}

void show_flag_rename(Workspace& workspace, const FlagUses& flag) {
  Workbench& workbench = workspace.workbench;
  const bool opens = button("Rename...", "Everything that sets it or reads it follows. Prose is left alone.");
  // Each keystroke is tried once, since that walks the whole adventure.
  struct Tried {
    std::optional<std::string> text;
    std::optional<std::string> fault;
  };
  auto& tried = workspace.state<Tried>();
  if (opens) tried = {};
  const auto fault_of = [&](const std::string& text) {
    if (std::exchange(tried.text, text) == text) return tried.fault;
    const Result<Adventure> renamed = workbench_with_flag_renamed(workbench, flag, text);
    return tried.fault = renamed ? std::nullopt : std::optional{renamed.error().message};
  };
  const auto typed =
      ask_for_text(opens, {"rename", "The flag's new name", spaced(flag.name), fault_of, em(17)});
  if (!typed) return;
  Result<Adventure> renamed = workbench_with_flag_renamed(workbench, flag, *typed);
  if (!renamed) return;
  if (workbench.adventure() != nullptr) {
    workbench.edit(*std::move(renamed), "renaming a flag");
  } else {
    workbench.edit(renamed->floors.front().design->level, "renaming a flag");
  }
  workspace.state<FlagsPageState>().name = flag_name_from(*typed);
}

void show_flag_details(Workspace& workspace, const FlagUses& flag) {
  show_flag_rename(workspace, flag);
  if (flag.is_never_set() && flag.is_never_read() && flag.clearers.empty()) {
    ImGui::SameLine();
    if (button("Remove", "Nothing uses it."))
      workspace.workbench.edit(without_declared_flag(*workspace.workbench.adventure(), flag.name),
                               "removing a flag");
  }
  if (flag.is_never_set())
    paragraph("Nothing turns it on, so whatever waits for it waits for ever.", palette::bad);
  if (flag.is_never_read()) paragraph("Nothing reads it, so it makes no difference.", palette::ember);
  show_flag_uses(workspace, "Set by", flag.setters);
  show_flag_uses(workspace, "Turned off by", flag.clearers);
  show_flag_uses(workspace, "Read by", flag.readers);
}

void show_flag_list(const std::vector<FlagUses>& flags, FlagsPageState& state) {
  ImGui::SetNextItemWidth(-1);
  text_field("##flag filter", state.filter, "Type to filter");
  const std::string wanted = flag_name_from(state.filter);
  ImGui::BeginChild("flags");
  std::optional<int> floor;
  for (const FlagUses& flag : flags) {
    if (flag.name.find(wanted) == std::string::npos) continue;
    if (std::exchange(floor, flag.floor) != flag.floor)
      heading(flag.floor < 0 ? "The whole adventure's" : fmt::format("Floor {}'s own", flag.floor + 1));
    const FieldScope ids{flag_of_floor(flag.name, flag.floor)};
    const float left = ImGui::GetCursorPosX();
    if (ImGui::Selectable("##flag", state.shows(flag)))
      std::tie(state.name, state.floor) = std::tie(flag.name, flag.floor);
    ImGui::SameLine(left + em(0.5F));
    label(spaced(flag.name), color_for_flag(flag));
    label_at_right(warning_for_flag(flag), color_for_flag(flag));
  }
  ImGui::EndChild();
}

}  // namespace

void show_flags_page(const PanelContext& frame, Rect place) {
  Workspace& workspace = frame.workspace;
  auto& state = workspace.state<FlagsPageState>();
  const std::vector<FlagUses>& flags = known_flags(workspace);
  if (const auto wanted = take_wanted_entry(workspace, Page::flags)) {
    const auto found = std::ranges::find(flags, wanted->id, &FlagUses::name);
    if (found != flags.end()) state = {"", found->name, found->floor};
  }
  pane("flag list", place.cut_left(em(21)), Pane::scrolling, [&] { show_flag_list(flags, state); });
  pane("flag", place, Pane::scrolling, [&] {
    if (flags.empty()) {
      heading("No flags yet");
      paragraph(
          "A flag remembers that something has happened. Each lever has one, and a condition or an action "
          "can make one.",
          palette::muted);
      return;
    }
    const auto found = std::ranges::find_if(flags, [&](const FlagUses& flag) { return state.shows(flag); });
    const FlagUses& flag = found == flags.end() ? flags.front() : *found;
    std::tie(state.name, state.floor) = std::tie(flag.name, flag.floor);
    heading(spaced(flag.name));
    paragraph(flag.floor < 0 ? "It holds on every floor and in the story."
                             : fmt::format("Only floor {} uses it. Pick it on another floor or in the story, "
                                           "and it becomes the whole adventure's.",
                                           flag.floor + 1),
              palette::muted);
    show_flag_details(workspace, flag);
  });
}

void show_level_flags(Workspace& workspace) {
  Workbench& workbench = workspace.workbench;
  const int floor = static_cast<int>(workbench.floor_index().value_or(0));
  const auto is_here = [&](const NameUse& use) { return use.floor == floor; };
  bool has_any = false;
  std::optional<FlagUses> opened;
  for (const FlagUses& flag : known_flags(workspace)) {
    if (std::ranges::none_of(flag.setters, is_here) && std::ranges::none_of(flag.readers, is_here)) continue;
    has_any = true;
    const FieldScope ids{flag.name};
    if (button("...", "What sets it and what reads it, and renaming it.")) opened = flag;
    ImGui::SameLine();
    if (const auto value = show_flag_value(flag.name, workbench.walker().progress().value_of({flag.name}),
                                           color_for_flag(flag)))
      workbench.walker().set_flag({flag.name}, *value);
  }
  if (!has_any) label("There are no flags here.", palette::muted);
  auto& state = workspace.state<FlagsPageState>();
  if (opened) {
    state = {"", opened->name, opened->floor};
    ImGui::OpenPopup("flag");
  }
  if (ImGui::BeginPopup("flag")) {
    const std::vector<FlagUses>& flags = known_flags(workspace);
    const auto found = std::ranges::find_if(flags, [&](const FlagUses& flag) { return state.shows(flag); });
    heading(spaced(state.name));
    ImGui::Dummy({em(18), 0});
    if (found != flags.end()) show_flag_details(workspace, *found);
    ImGui::EndPopup();
  }
  ImGui::Separator();
  show_firing_log(workbench.walker().log());
}

}  // namespace delvewick::designer
