#include "game/designer/pages/adventure_page.h"

#include <algorithm>

#include "engine/core/text.h"
#include "game/content/outline_file.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/own_things.h"
#include "game/designer/commands/navigation.h"
#include "game/designer/forms/content_options.h"
#include "game/designer/forms/field_scope.h"
#include "game/designer/forms/picture_field.h"
#include "game/designer/pages/media_list.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

/// Shows rows over the campaign file, and drafts what they change.
void show_settings_rows(Workbench& workbench, const char* step, const FormBody& rows) {
  JsonTree settings = workbench.adventure()->settings;
  if (rows(settings)) workbench.draft(with_settings(*workbench.adventure(), settings), step);
}

bool heading_rows(const PanelContext& frame, JsonTree& settings) {
  heading("The adventure");
  // An adventure with no title would not load.
  JsonTree titled = settings;
  bool changed = text_row(titled, required({"name", "Title"})) && !trimmed(titled["name"].text_or()).empty();
  if (changed) settings = titled;
  changed |= text_row(settings, {"author", "Author"}, "Your name");
  changed |=
      long_text_row(settings, {"description", "Description"}, "A line or two for the list of adventures.");
  heading("Opening");
  changed |= object_rows(settings, "opening", [&](JsonTree& opening) {
    bool altered =
        long_text_row(opening, {"text", "Words"}, "Shown at the start. An empty line begins a new page.");
    altered |=
        picture_row(frame, opening, {"picture", "Opening picture"}, {{"screens", "portraits", "props"}});
    if (opening["text"].is_null() && !opening["picture"].is_null())
      paragraph("The picture is shown with the words, so write some.", palette::ember);
    return altered;
  });
  return changed;
}

/// Nothing can be added to a list of `most`.
bool limited_names_row(JsonTree& object, const FormField& field, const NameOptions& options, std::size_t most,
                       bool may_repeat) {
  JsonTree longer = object;
  if (!names_row(longer, field, options, may_repeat)) return false;
  const std::size_t length = longer[field.key].items().size();
  if (length > most && length > object[field.key].items().size()) return false;
  object = longer;
  return true;
}

bool party_rows(JsonTree& party, const ContentOptions& options, const game::Content& content) {
  bool changed =
      limited_names_row(party, {"heroes", "Heroes", "Up to six. The first three are the front row."},
                        options.heroes, game::most_starting_heroes, false);
  if (party["heroes"].items().empty()) {
    row_label(" ");
    label("With none, the player chooses.", palette::muted);
  }
  changed |= number_row(party, {"level", "Level", "Above level 1 they start with talents and gear to suit."},
                        {1, game::highest_starting_level, 1});
  changed |= number_row(party, {"gold", "Gold"}, {0, 100'000, content.tuning.starting_gold});
  changed |= limited_names_row(party, {"items", "Items", "Besides a few torches, rations and potions."},
                               options.items, game::most_starting_items, true);
  return changed;
}

bool start_rows(Workspace& workspace, JsonTree& settings) {
  heading("The party");
  bool changed = object_rows(settings, "party", [&](JsonTree& party) {
    return party_rows(party, content_options(workspace), workspace.workbench.assets().content);
  });
  changed |= tick_row(settings, {"town", "There is a town"}, true);
  paragraph(
      settings["town"].bool_or(true)
          ? "The party starts in town, which has a shop, an inn, a temple and a guild."
          : "The party starts at the entrance. A rest there, or at a waystone, heals it and raises its dead.",
      palette::muted);
  return changed;
}

bool goal_rows(const PanelContext& frame, JsonTree& goal) {
  // What the file leaves out is shown as the game would take it.
  goal = goal.with("prop", goal["prop"].name_or(goal["item"].name_or()))
             .with("sound", goal["sound"].name_or("wonder"));
  bool changed = name_row(goal, required({"item", "Item", "It gives the goal its name and its icon."}),
                          content_options(frame.workspace).items);
  changed |= picture_row(frame, goal, required({"prop", "In the dungeon"}), {{"props"}, false});
  changed |= color_row(goal, {"glow", "Glow"}, rgb(0xffd070));
  changed |= sound_row(frame, goal, required({"sound", "As it is taken"}));
  return changed;
}

void show_goal(const PanelContext& frame) {
  Workbench& workbench = frame.workspace.workbench;
  const FieldScope scope{"goal"};
  heading("The goal");
  paragraph(
      "It lies on the last floor. The party wins by carrying it out, unless an ending on the Story page "
      "comes first.",
      palette::muted);
  const JsonTree before = workbench.adventure()->settings["goal"];
  if (before.is_null()) {
    label("It is the Amulet of Yendor.");
    if (button("Give it a goal of its own"))
      workbench.edit(with_own_goal(*workbench.adventure()), "the goal");
    return;
  }
  JsonTree item = own_thing(*workbench.adventure(), ThingSort::item, before["item"].name_or());
  if (!item.is_null() && text_row(item, required({"name", "Name", R"(Without "the".)"})))
    workbench.draft(with_thing(*workbench.adventure(), ThingSort::item, item), "the goal's name");
  JsonTree goal = before;
  if (!goal_rows(frame, goal)) return;
  Adventure changed =
      with_settings(*workbench.adventure(), workbench.adventure()->settings.with("goal", goal));
  // An icon that was the same picture stays so.
  if (goal["item"] == before["item"] && item["art"].name_or() == "props/" + before["prop"].name_or())
    changed =
        with_thing(std::move(changed), ThingSort::item, item.with("art", "props/" + goal["prop"].name_or()));
  workbench.draft(std::move(changed), "the goal");
}

bool ending_rows(const PanelContext& frame, JsonTree& ending) {
  bool changed = long_text_row(ending, {"won", "Won"}, "You climb into daylight with the goal.");
  changed |= picture_row(frame, ending, {"picture", "Ending picture"}, {{"screens"}, false});
  changed |= long_text_row(ending, {"lost", "Lost"}, "When a party in Classic mode falls for good.");
  changed |= long_text_row(ending, {"retired", "Gave up"}, "When the player retires.");
  return changed;
}

void show_ending(const PanelContext& frame) {
  Workspace& workspace = frame.workspace;
  heading("The ending");
  show_settings_rows(workspace.workbench, "the ending", [&](JsonTree& settings) {
    return object_rows(settings, "ending", [&](JsonTree& ending) { return ending_rows(frame, ending); });
  });
  row_label("Other endings", "They depend on what the party has done, and take the place of this one.");
  if (button("Write them on the Story page")) go_to(workspace, {Page::story, "endings"});
  std::optional<AdventurePlace> wanted;
  for (const auto& [name, document] : workspace.workbench.adventure()->documents) {
    for (const JsonTree& ending : document["endings"].items()) {
      const FieldScope scope{ending["id"].name_or()};
      row_label(" ");
      if (literal_button("##ending", ending["name"].text_or()))
        wanted = {Page::story, "endings", ending["id"].name_or()};
    }
  }
  if (wanted) go_to(workspace, *wanted);
}

}  // namespace

void show_adventure_page(const PanelContext& frame, Rect place) {
  Workspace& workspace = frame.workspace;
  take_wanted_entry(workspace, Page::adventure);
  const Rect files = place.cut_right(em(17));
  pane("adventure start", place.cut_left(std::round(place.width / 2)), Pane::scrolling, [&] {
    show_settings_rows(workspace.workbench, "the title or the opening",
                       [&](JsonTree& settings) { return heading_rows(frame, settings); });
    show_settings_rows(workspace.workbench, "the party",
                       [&](JsonTree& settings) { return start_rows(workspace, settings); });
  });
  pane("adventure end", place, Pane::scrolling, [&] {
    show_goal(frame);
    show_ending(frame);
  });
  pane("adventure files", files, Pane::scrolling, [&] { show_media_list(frame); });
}

}  // namespace delvewick::designer
