#include "game/designer/pages/things_page.h"

#include <algorithm>

#include "engine/core/text.h"
#include "game/designer/adventure/monster_strength.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/navigation.h"
#include "game/designer/forms/content_options.h"
#include "game/designer/forms/field_scope.h"
#include "game/designer/forms/picture_field.h"
#include "game/designer/forms/thing_forms.h"
#include "game/designer/pages/thing_side.h"
#include "game/designer/widgets/thumbnails.h"
#include "game/designer/widgets/widgets.h"
#include "game/rules/model/world.h"

namespace delvewick::designer {
namespace {

enum class NewThing : std::uint8_t { monster, boss, item };
constexpr auto names_of(NewThing) { return names("New monster", "New boss", "New item"); }

constexpr ThingSort sort_of_new(NewThing kind) {
  return kind == NewThing::item ? ThingSort::item : ThingSort::monster;
}

/// All that could be copied, while one is being chosen.
struct ThingGallery {
  NewThing kind = NewThing::monster;
  std::vector<JsonTree> originals;
  std::vector<SheetTile> tiles;
  std::string filter;
  bool is_new = true;
};

struct ThingsPage {
  ThingSort sort = ThingSort::monster;
  std::string id;
  /// Counts the selections, so that each has its own controls although its id may change.
  int number = 0;
  bool wants_name = false;
  std::optional<ThingGallery> gallery;
};

void select_thing(ThingsPage& page, ThingSort sort, std::string id) {
  page = {sort, std::move(id), page.number + 1};
}

std::string note_on_thing(ThingSort sort, const JsonTree& thing) {
  if (sort == ThingSort::monster)
    return fmt::format("level {} {}", thing["level"].int_or(1),
                       thing["boss"].bool_or(false) ? "boss" : thing["family"].name_or());
  const std::string category = thing["category"].name_or();
  return category == "goal" || category == "amulet" ? "quest item" : category;
}

ThingGallery gallery_of(const Workbench& workbench, NewThing kind) {
  const ThingSort sort = sort_of_new(kind);
  ThingGallery gallery{kind, own_things(*workbench.adventure(), sort)};
  for (const JsonTree& thing : standard_things(workbench.assets().world->content, sort)) {
    if (thing["category"].name_or() != "gold") gallery.originals.push_back(thing);
  }
  std::ranges::stable_partition(gallery.originals, [&](const JsonTree& thing) {
    return thing["boss"].bool_or(false) == (kind == NewThing::boss);
  });
  for (const JsonTree& thing : gallery.originals)
    gallery.tiles.push_back(
        {picture_of_thing(sort, thing), thing["name"].text_or(), note_on_thing(sort, thing)});
  return gallery;
}

void show_thing_gallery(const PanelContext& frame, ThingsPage& page) {
  Workbench& workbench = frame.workspace.workbench;
  ThingGallery& gallery = *page.gallery;
  if (std::exchange(gallery.is_new, false)) ImGui::SetWindowFocus();
  heading(gallery.kind == NewThing::boss ? "Choose a boss to copy, or any monster to make a boss of"
                                         : "Choose one to copy");
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const auto picked = pick_from_sheet(frame, gallery.tiles, gallery.filter,
                                      {room.x, room.y - ImGui::GetFrameHeightWithSpacing()});
  if (frame.key == "Escape") page.gallery.reset();
  if (!picked || !page.gallery) return;
  const ThingSort sort = sort_of_new(gallery.kind);
  const game::Content& content = workbench.assets().content;
  JsonTree copy = copy_of_thing(*workbench.adventure(), workbench.assets().world->content, sort,
                                gallery.originals[*picked]);
  if (gallery.kind == NewThing::boss) {
    // The game's own are made for parties that have come a long way.
    // A party gains about a level on each floor above the last.
    const int floors = static_cast<int>(workbench.adventure()->floors.size());
    const int level = content.outline.party.level + std::max(1, floors - 1);
    copy = fitted_to_party(copy.with("boss", true).with("group", "1").with("activity", "guarding"), level,
                           content);
    report_status(frame.workspace, fmt::format("It has been fitted to a party of level {}.", level));
  }
  workbench.note_entry(std::string{name_of(sort)}, copy["id"].name_or());
  workbench.edit(with_thing(*workbench.adventure(), sort, copy), "making " + copy["name"].text_or());
  select_thing(page, sort, copy["id"].name_or());
  page.wants_name = true;
}

bool show_thing_row(const PanelContext& frame, ThingSort sort, const JsonTree& thing, bool is_selected) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float side = em(2.4F);
  const bool is_clicked = ImGui::Selectable("##thing", is_selected, 0, {0, side});
  if (!ImGui::IsItemVisible()) return is_clicked;
  draw_picture(frame, picture_of_thing(sort, thing), corner, {side, side});
  ImDrawList& ink = *ImGui::GetWindowDrawList();
  const float left = corner.x + side + em(0.4F);
  ink.AddText({left, corner.y + em(0.15F)}, packed(palette::parchment), thing["name"].text_or().c_str());
  ink.AddText({left, corner.y + em(1.2F)}, packed(palette::muted), note_on_thing(sort, thing).c_str());
  return is_clicked;
}

void show_thing_list(const PanelContext& frame, ThingsPage& page) {
  const Workbench& workbench = frame.workspace.workbench;
  for (const NewThing kind : every<NewThing>()) {
    if (ImGui::Button(fmt::format("{}...", name_of(kind)).c_str(), {-1, 0}))
      page.gallery = gallery_of(workbench, kind);
  }
  int row = 0;
  for (const ThingSort sort : every<ThingSort>()) {
    const std::vector<JsonTree> things = own_things(*workbench.adventure(), sort);
    if (!things.empty()) heading(sort == ThingSort::monster ? "Your monsters" : "Your items");
    for (const JsonTree& thing : things) {
      const std::string id = thing["id"].name_or();
      ImGui::PushID(row++);
      if (show_thing_row(frame, sort, thing, !page.gallery && page.sort == sort && page.id == id))
        select_thing(page, sort, id);
      ImGui::PopID();
    }
  }
}

/// The id follows the name, since the map and the checks show it.
void rename_thing_after_its_name(Workbench& workbench, ThingsPage& page, const std::string& name) {
  const game::Content& standard = workbench.assets().world->content;
  const bool rewrites_standard = page.sort == ThingSort::monster ? standard.monsters.contains({page.id})
                                                                 : standard.items.contains({page.id});
  if (rewrites_standard) return;
  const std::string id =
      free_thing_id(without_thing(*workbench.adventure(), page.sort, page.id), standard, page.sort, name);
  if (id == page.id) return;
  if (Result<Adventure> renamed = with_thing_renamed(*workbench.adventure(), page.sort, page.id, id)) {
    workbench.draft(*std::move(renamed), "renaming " + name);
    page.id = id;
  }
}

bool thing_look_row(const PanelContext& frame, ThingSort sort, JsonTree& thing) {
  const Adventure& adventure = *frame.workspace.workbench.adventure();
  const std::string id = thing["id"].name_or();
  const std::string own_picture = media_names_of(sort, id).front();
  if (adventure.media.contains(own_picture)) {
    row_label("Looks like");
    label("Your picture. The Adventure page can remove it.", palette::muted);
    return false;
  }
  if (sort == ThingSort::item)
    return picture_row(frame, thing, required({"art", "Icon"}), {{"icons/items", "props"}});
  NameOptions others = content_options(frame.workspace).monsters;
  std::erase_if(others, [&](const NameOption& other) { return other.id == id; });
  return name_row(thing, required({"art", "Looks like", "It borrows that one's pictures and cry."}), others);
}

void show_thing_form(const PanelContext& frame, ThingsPage& page, JsonTree thing) {
  Workbench& workbench = frame.workspace.workbench;
  const FieldScope scope{std::to_string(page.number)};
  if (std::exchange(page.wants_name, false)) {
    ImGui::SetScrollY(0);
    ImGui::SetKeyboardFocusHere();
  }
  JsonTree named = thing;
  bool changed = text_row(named, required({"name", "Name"})) && !trimmed(named["name"].text_or()).empty();
  const bool is_named = ImGui::IsItemDeactivatedAfterEdit();
  if (changed) thing = named;
  changed |= thing_look_row(frame, page.sort, thing);
  const ContentOptions& options = content_options(frame.workspace);
  changed |= page.sort == ThingSort::monster ? monster_rows(thing, options) : item_rows(thing, options);
  if (changed)
    workbench.draft(with_thing(*workbench.adventure(), page.sort, thing),
                    "changing " + thing["name"].text_or());
  if (is_named) rename_thing_after_its_name(workbench, page, thing["name"].text_or());
}

/// After a removal or an undo it falls back on the last that there is.
JsonTree selected_thing(const Adventure& adventure, ThingsPage& page) {
  if (JsonTree thing = own_thing(adventure, page.sort, page.id); !thing.is_null()) return thing;
  for (const ThingSort sort : {page.sort, ThingSort::monster, ThingSort::item}) {
    const std::vector<JsonTree> things = own_things(adventure, sort);
    if (things.empty()) continue;
    page.sort = sort;
    page.id = things.back()["id"].name_or();
    ++page.number;
    return things.back();
  }
  return {};
}

}  // namespace

void show_things_page(const PanelContext& frame, Rect place) {
  Workbench& workbench = frame.workspace.workbench;
  auto& page = frame.workspace.state<ThingsPage>();
  if (const auto wanted = take_wanted_entry(frame.workspace, Page::things);
      wanted && !wanted->id.empty() && (wanted->id != page.id || page.gallery))
    select_thing(page, from_name<ThingSort>(wanted->section).value_or(ThingSort::monster), wanted->id);
  pane("things list", place.cut_left(em(14)), Pane::scrolling, [&] { show_thing_list(frame, page); });
  if (page.gallery) {
    pane("things gallery", place, Pane::scrolling, [&] { show_thing_gallery(frame, page); });
    return;
  }
  const JsonTree thing = selected_thing(*workbench.adventure(), page);
  if (thing.is_null()) {
    pane("things gallery", place, Pane::scrolling, [] {
      paragraph("Make a monster, a boss or an item by copying one and changing it.", palette::muted);
    });
    return;
  }
  const Rect side = place.cut_right(em(19));
  pane("thing form", place, Pane::scrolling, [&] { show_thing_form(frame, page, thing); });
  workbench.note_entry(std::string{name_of(page.sort)}, page.id);
  pane("thing side", side, Pane::scrolling,
       [&] { show_thing_side(frame, page.sort, own_thing(*workbench.adventure(), page.sort, page.id)); });
}

}  // namespace delvewick::designer
