// The forms of the story's sections, but for its events.
#include <algorithm>

#include "engine/story/field_reader.h"
#include "game/designer/forms/condition_form.h"
#include "game/designer/forms/field_scope.h"
#include "game/designer/forms/picture_field.h"
#include "game/designer/story_panels/story_fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

bool entry_name_row(JsonTree& entry) {
  return limited_row(entry, required({"name", "Name"}), story::longest_name);
}

bool speaker_rows(StoryForm& form, JsonTree& speaker) {
  bool changed = entry_name_row(speaker);
  changed |= picture_row(form.frame, speaker, {"picture", "Face"});
  changed |=
      name_row(speaker, {"keeps", "Keeps in town", "A keeper greets the party there, and can be talked to."},
               options_of<story::TownPlace>(), "Nothing");
  if (has_any_field(speaker, {"keeps", "greetings"}))
    changed |= lines_rows(speaker, {"greetings", "Greetings", "The first that holds is shown."}, form.known);
  return changed;
}

bool quest_rows(StoryForm& form, JsonTree& quest) {
  bool changed = entry_name_row(quest);
  std::vector<JsonTree> steps = quest["steps"].items();
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const FieldScope scope{std::to_string(index)};
    heading(fmt::format("Step {}", index + 1));
    if (!quest_step_rows(form, steps[index])) continue;
    quest = quest.with("steps", JsonTree::of(steps));
    changed = true;
  }
  if (button("Add a step", "Select a step in the outline to move, copy or remove it.")) {
    steps.push_back(
        JsonTree::object().with("id", id_among(steps, "step", "step")).with("text", "What to do next."));
    quest = quest.with("steps", JsonTree::of(steps));
    changed = true;
  }
  ImGui::Separator();
  changed |= words_row(quest, {"finished", "Once it is finished"}, "The journal's last words on it");
  const auto rare_rows = [&] {
    bool has_changed =
        condition_form("It closes unfinished if", quest, "closes_if", form.known, NameScope::quest_end);
    has_changed |= words_row(quest, {"closed", "Once it is closed"});
    has_changed |= name_row(quest, {"pool", "From the pool", "A run has it only if the seed draws it."},
                            story_options(form.known, story::IdSort::pool));
    return has_changed;
  };
  return folded_rows("More", rare_rows, has_any_field(quest, {"closes_if", "closed", "pool"})) || changed;
}

bool journal_rows(JsonTree& entry) {
  const bool changed = words_row(entry, required({"text", "Words"}));
  return name_row(entry, {"kind", "Listed under"}, {{"clue", "Clues"}, {"story", "The story"}},
                  "The story") ||
         changed;
}

bool story_ending_rows(StoryForm& form, JsonTree& ending) {
  bool changed = entry_name_row(ending);
  changed |= picture_row(form.frame, ending, {"picture", "Picture"},
                         {{"screens", "portraits", "props", "monsters"}});
  changed |= words_row(ending, required({"text", "Words"}));
  changed |= tick_row(ending, {"won", "It is a win"}, true);
  changed |= condition_form("With no ending chosen, it comes if", ending, "if", form.known);
  changed |= lines_rows(ending, {"lines", "More words", "Each is added if it holds."}, form.known);
  return changed;
}

bool remark_rows(StoryForm& form, JsonTree& remark) {
  using story::IdSort;
  bool changed = words_row(remark, required({"text", "Words"}));
  const NameOptions occasions{{"arrive", "On coming to a floor"},
                              {"climb", "On coming to a floor with the goal"},
                              {"town", "On reaching town"},
                              {"goal", "On taking the goal"},
                              {"camp", "At a camp"},
                              {"victory", "After a fight"},
                              {"boss_beaten", "After beating a boss"},
                              {"event", "After an event"}};
  const NameOptions events = story_options(form.known, IdSort::event);
  if (name_row(remark, required({"on", "Comes"}), occasions)) {
    remark = remark.without("boss").without("event");
    if (remark["on"].name_or() == "event" && !events.empty())
      remark = remark.with("event", events.front().id);
    changed = true;
  }
  if (remark["on"].name_or() == "event") changed |= name_row(remark, required({"event", "Event"}), events);
  if (remark["on"].name_or() == "boss_beaten")
    changed |= name_row(remark, {"boss", "Boss"}, story_options(form.known, IdSort::boss), "Any");
  if (name_row(remark, {"speaker", "Speaker"}, story_options(form.known, IdSort::speaker), "Nobody")) {
    remark = remark.without("hero");
    changed = true;
  }
  if (name_row(remark, {"hero", "Or a hero", "Only while that hero is in the party."},
               story_options(form.known, IdSort::hero))) {
    remark = remark.without("speaker");
    changed = true;
  }
  changed |= span_row(remark, {"depths", "Only on depths"}, "depth", {0, greatest_depth, 1});
  changed |= condition_form("Only if", remark, "if", form.known);
  return changed;
}

bool discount_rows(JsonTree& discounts) {
  bool changed = false;
  for (const std::string_view charge : names_of(story::Charge{}))
    changed |= number_row(discounts, {charge, charge}, {0, 100, 0});
  return changed;
}

bool service_rows(StoryForm& form, JsonTree& service) {
  bool changed = entry_name_row(service);
  changed |= words_row(service, required({"description", "Description"}));
  changed |= name_row(service, required({"place", "Found at the"}), options_of<story::TownPlace>());
  heading("Discounts, in percent");
  changed |= object_rows(service, "discounts", discount_rows);
  const NameOptions items = story_options(form.known, story::IdSort::item);
  const auto ware_rows = [&](JsonTree& ware) {
    const bool has_new_item = name_row(ware, required({"item", "Item"}), items);
    return number_row(ware, {"enchantment", "Enchantment"}, {0, 9, 0}) || has_new_item;
  };
  changed |= list_rows(service, {"wares", "New wares"},
                       {{{"Add a ware", JsonTree::object().with("item", items.front().id)}}, ware_rows});
  return changed;
}

bool line_section_rows(const StoryForm& form, JsonTree& lines) {
  const bool is_aims = form.editor.selected.section() == "aims";
  paragraph(is_aims ? "The journal shows the first that holds, as what to do next."
                    : "The first six that hold tell the run at its end.",
            palette::muted);
  JsonTree holder = JsonTree::object().with("lines", lines);
  const bool changed = lines_rows(holder, {"lines", ""}, form.known);
  lines = holder["lines"];
  return changed;
}

}  // namespace

bool quest_step_rows(StoryForm& form, JsonTree& step) {
  const bool changed = words_row(step, required({"text", "The journal says"}));
  return name_row(step,
                  {"mark", "The map marks", "The place of this event, while the quest is at this step."},
                  story_options(form.known, story::IdSort::event), "Nothing") ||
         changed;
}

bool section_entry_rows(StoryForm& form, JsonTree& entry) {
  const std::string_view section = form.editor.selected.section();
  if (section == "speakers") return speaker_rows(form, entry);
  if (section == "quests") return quest_rows(form, entry);
  if (section == "journal") return journal_rows(entry);
  if (section == "endings") return story_ending_rows(form, entry);
  if (section == "remarks") return remark_rows(form, entry);
  if (section == "services") return service_rows(form, entry);
  if (section == "pools")
    return number_row(entry,
                      required({"deal", "A run has", "So many of the events and quests that name the pool."}),
                      {0, 2000, 1});
  return line_section_rows(form, entry);
}

}  // namespace delvewick::designer
