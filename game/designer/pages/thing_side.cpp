#include "game/designer/pages/thing_side.h"

#include <algorithm>

#include "game/campaign/checks/picture_check.h"
#include "game/content/outline_file.h"
#include "game/designer/adventure/monster_strength.h"
#include "game/designer/adventure/name_uses.h"
#include "game/designer/commands/brush_commands.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/navigation.h"
#include "game/designer/forms/picture_field.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"
#include "game/rules/model/world.h"

namespace delvewick::designer {
namespace {

struct ThingSide {
  /// What `uses` were found for.
  std::string stamp;
  std::vector<NameUse> uses;
  /// The party's level to fit a monster to, once the designer has changed it.
  std::optional<int> level;
};

Brush brush_for_thing(ThingSort sort, const std::string& id, const game::Content& content) {
  if (sort == ThingSort::item) return FloorItem{.type = id};
  const game::MonsterKind& kind = content.monsters[{id}];
  return MonsterGroup{.type = id,
                      .level = kind.level,
                      .rarity = kind.rarity,
                      .boss = kind.is_boss(),
                      .activity = kind.activity};
}

void take_brush_in_hand(Workspace& workspace, const Brush& brush) {
  Toolbox& toolbox = workspace.toolbox;
  for (std::size_t group = 0; group < toolbox.brush_groups.size(); ++group) {
    std::vector<Swatch>& swatches = toolbox.brush_groups[group].swatches;
    const auto found =
        std::ranges::find(swatches, brush.index(), [](const Swatch& one) { return one.brush.index(); });
    if (found == swatches.end()) continue;
    take_brush(workspace, group, static_cast<std::size_t>(found - swatches.begin()));
    toolbox.held().brush = brush;
    return;
  }
}

void place_thing_on_map(Workspace& workspace, ThingSort sort, const JsonTree& thing) {
  Workbench& workbench = workspace.workbench;
  const std::vector<AdventureFloor>& floors = workbench.adventure()->floors;
  const auto drawn =
      std::ranges::find_if(floors, [](const AdventureFloor& floor) { return floor.design != nullptr; });
  if (drawn == floors.end()) {
    report_error(workspace, "Only a drawn floor can be painted, and this adventure has none.");
    return;
  }
  if (!workbench.is_editable()) workbench.show_floor(static_cast<std::size_t>(drawn - floors.begin()));
  workbench.show_page(Page::floors);
  choose_tab(workspace, Tab::edit);
  workspace.toolbox.refresh(workbench);
  take_brush_in_hand(workspace, brush_for_thing(sort, thing["id"].name_or(), workbench.assets().content));
  report_status(workspace, fmt::format("Click a cell to put {} there.", thing["name"].text_or()));
}

void show_monster_strength(Workspace& workspace, const JsonTree& monster, ThingSide& side) {
  Workbench& workbench = workspace.workbench;
  const game::Content& content = workbench.assets().content;
  const int start = content.outline.party.level;
  const int suited = party_level_for(monster, content);
  heading("How hard it is");
  paragraph(fmt::format("Roughly {} for a party of level {}. Yours starts at level {}.",
                        monster["boss"].bool_or(false) ? "a boss fight" : "an ordinary fight", suited, start),
            suited > start + std::ssize(workbench.adventure()->floors) ? palette::ember : palette::parchment);
  tip("From its hit points, attacks and escorts. Playtest shows how parties really fare.");
  int level = side.level.value_or(start + (monster["boss"].bool_or(false) ? 1 : 0));
  if (button("Fit to level", "Scales its hit points, damage, armour and rewards, and weakens its escorts.")) {
    workbench.edit(
        with_thing(*workbench.adventure(), ThingSort::monster, fitted_to_party(monster, level, content)),
        "fitting " + monster["name"].text_or());
  }
  ImGui::SameLine();
  ImGui::SetNextItemWidth(em(6.5F));
  if (number_field("##level", level, 1, game::highest_starting_level)) side.level = level;
}

AdventurePlace place_of_thing_use(const NameUse& use) {
  if (use.floor >= 0) return {.floor = static_cast<std::size_t>(use.floor), .cell = use.cell};
  if (from_name<ThingSort>(use.section)) return {Page::things, use.section, use.id};
  return {use.id.empty() ? Page::adventure : Page::story, use.section, use.id};
}

void show_thing_uses(Workspace& workspace, const std::vector<NameUse>& uses) {
  heading("Where it is used");
  if (uses.empty()) label("Nowhere yet.", palette::muted);
  for (int index = 0; index < std::ssize(uses); ++index) {
    const NameUse& use = uses[index];
    ImGui::PushID(index);
    const bool is_clicked = ImGui::Selectable(wrapped(use.words, ImGui::GetContentRegionAvail().x).c_str());
    ImGui::PopID();
    if (is_clicked) go_to(workspace, place_of_thing_use(use));
  }
}

}  // namespace

std::string picture_of_thing(ThingSort sort, const JsonTree& thing) {
  const std::string id = thing["id"].name_or();
  return sort == ThingSort::monster ? game::pictures_of(game::MonsterId{id}).front()
                                    : game::pictures_of(game::ItemId{id}).front();
}

void show_thing_side(const PanelContext& frame, ThingSort sort, const JsonTree& thing) {
  Workspace& workspace = frame.workspace;
  Workbench& workbench = workspace.workbench;
  const std::string id = thing["id"].name_or();
  auto& side = workspace.state<ThingSide>();
  const std::string stamp = fmt::format("{} {} {}", name_of(sort), id, workbench.revisions().committed);
  if (std::exchange(side.stamp, stamp) != stamp) {
    side.uses = uses_of(*workbench.adventure(), id_sort_of(sort), id);
    std::erase_if(side.uses,
                  [&](const NameUse& use) { return use.section == name_of(sort) && use.id == id; });
  }
  show_picture(frame, picture_of_thing(sort, thing), em(17), em(sort == ThingSort::monster ? 13 : 6));
  paragraph(sort == ThingSort::monster
                ? "Drop a PNG on the window for its picture, or an Ogg file for its cry."
                : "Drop a PNG on the window for its icon.",
            palette::muted);
  const game::Content& content = workbench.assets().content;
  const bool is_loaded =
      sort == ThingSort::monster ? content.monsters.contains({id}) : content.items.contains({id});
  ImGui::BeginDisabled(!is_loaded);
  const bool places = bright_button("Place on the map");
  ImGui::EndDisabled();
  ImGui::SameLine();
  // One that only rewrites the game's own leaves that one for its uses.
  const game::Content& standard = workbench.assets().world->content;
  const bool is_free = side.uses.empty() || (sort == ThingSort::monster ? standard.monsters.contains({id})
                                                                        : standard.items.contains({id}));
  if (button("Remove", is_free ? "Ctrl+Z brings it back." : "First take it out of the places listed below.",
             is_free)) {
    workbench.edit(without_thing(*workbench.adventure(), sort, id), "removing " + thing["name"].text_or());
    return;
  }
  if (sort == ThingSort::monster) show_monster_strength(workspace, thing, side);
  show_thing_uses(workspace, side.uses);
  if (places) place_thing_on_map(workspace, sort, thing);
}

}  // namespace delvewick::designer
