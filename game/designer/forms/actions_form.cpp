#include "game/designer/forms/actions_form.h"

#include <algorithm>

#include "engine/level_file/action_json.h"
#include "game/designer/adventure/name_walk.h"
#include "game/designer/adventure/script_words.h"
#include "game/designer/forms/field_scope.h"
#include "game/designer/forms/flag_field.h"
#include "game/designer/forms/wrapping_field.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

constexpr float gap_in_action = 2;

Result<std::vector<TriggerAction>> actions_in(const std::vector<JsonTree>& entries) {
  Warnings unheard;
  return read_json(JsonTree::of(entries).pretty_text(), "the actions", unheard, read_actions);
}

/// The verbs on offer, each with the action that choosing it gives.
struct VerbChoices {
  std::vector<JsonTree> actions;

  std::vector<ListOption> list(const KnownNames& known, NameScope scope) {
    std::vector<ListOption> options;
    for (const VerbWords& words : verb_table()) {
      if (!is_offered(words.verb, known, scope)) continue;
      actions.push_back(new_action(words.verb, known));
      options.push_back(
          {std::string{words.text},
           std::string{actions.back().is_null() ? "make one on the Story page first" : words.help}});
    }
    return options;
  }
};

/// Null unless one has just been chosen.
JsonTree choose_action(const std::string& text, const KnownNames& known, NameScope scope) {
  VerbChoices choices;
  const auto picked = pick_by_button(text.c_str(), [&] { return choices.list(known, scope); });
  return picked ? choices.actions[*picked] : JsonTree{};
}

bool show_action_verb(JsonTree& action, TriggerVerb verb, const KnownNames& known, NameScope scope) {
  const JsonTree other = choose_action(std::string{words_of(verb).text} + "###verb", known, scope);
  const std::optional<TriggerVerb> chosen = verb_of(other);
  if (!chosen || chosen == verb) return false;
  const bool names_the_same =
      (names_flag(verb) && names_flag(*chosen)) ||
      (story::sort_named_by(verb) && story::sort_named_by(verb) == story::sort_named_by(*chosen) &&
       chosen != TriggerVerb::quest && verb != TriggerVerb::cure);
  action = names_the_same ? other.with(name_of(*chosen), action[name_of(verb)]) : other;
  return true;
}

/// Goes on with the row if there is room, and otherwise starts a line under it.
void continue_action_row(float width) {
  ImGui::SameLine();
  if (ImGui::GetContentRegionAvail().x >= width) return;
  ImGui::NewLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + em(1));
}

bool show_action_number(JsonTree& action, std::string_view field, std::string_view caption, int fallback,
                        const AmountField& limits) {
  const FieldScope ids{field};
  const float width = limits.high > 999 ? em(4) : em(2.6F);
  continue_action_row(ImGui::CalcTextSize(std::string{caption}.c_str()).x + width + em(0.5F));
  ImGui::AlignTextToFramePadding();
  label(caption, palette::muted);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(width);
  int value = action[field].int_or(fallback);
  if (!number_field("##number", value, limits.low, limits.high, 0)) return false;
  action = action.with(field, value);
  return true;
}

bool show_action_choice(JsonTree& action, std::string_view field, std::span<const KnownName> names,
                        std::string_view fallback = {}) {
  const FieldScope ids{field};
  std::string id = action[field].name_or(fallback);
  if (!known_name_field("##name", id, names)) return false;
  action = action.with(field, id);
  return true;
}

bool show_action_subject(JsonTree& action, TriggerVerb verb, const KnownNames& known, NameScope scope) {
  const std::string_view field = name_of(verb);
  if (verb == TriggerVerb::say) {
    continue_action_row(em(12));
    ImGui::SetNextItemWidth(-1);
    std::string text = action[field].text_or();
    if (!wrapping_field("##words", text, "")) return false;
    action = action.with(field, text);
    return true;
  }
  if (!names_flag(verb) && !picks_subject(verb)) return false;
  continue_action_row(em(8));
  const bool is_short_amount_next = verb == TriggerVerb::set || verb == TriggerVerb::add;
  ImGui::SetNextItemWidth(
      std::min(ImGui::GetContentRegionAvail().x - (is_short_amount_next ? em(4.6F) : 0), em(16)));
  if (names_flag(verb)) {
    std::string flag = action[field].name_or();
    if (!flag_field(flag, known.flags(scope), known, scope)) return false;
    action = action.with(field, flag);
    return true;
  }
  if (!show_action_choice(action, field, subjects_of(verb, known))) return false;
  if (verb != TriggerVerb::quest) return true;
  const std::vector<KnownName> steps = steps_of(action[field].name_or(), known);
  if (!steps.empty()) action = action.with("step", steps.front().id);
  return true;
}

bool show_action_details(JsonTree& action, TriggerVerb verb, const KnownNames& known) {
  bool changed = false;
  const VerbWords& words = words_of(verb);
  if (const AmountField* amount = amount_field_of(verb); amount != nullptr && !words.amount.empty()) {
    changed |= show_action_number(action, amount->name.empty() ? name_of(verb) : amount->name, words.amount,
                                  1, *amount);
    if (verb == TriggerVerb::gold || verb == TriggerVerb::experience)
      changed |= show_action_number(action, "per_depth", "more for each floor", 0, *amount);
  }
  if (verb == TriggerVerb::quest) {
    continue_action_row(em(12));
    ImGui::AlignTextToFramePadding();
    label("at the step", palette::muted);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(std::min(ImGui::GetContentRegionAvail().x, em(18)));
    changed |= show_action_choice(action, "step", steps_of(action["quest"].name_or(), known));
  }
  if (is_done_to_heroes(verb)) {
    continue_action_row(em(7));
    ImGui::SetNextItemWidth(em(7));
    changed |= show_action_choice(action, "who",
                                  std::array<KnownName, 2>{{{"all", "everyone"}, {"hero", "one hero"}}},
                                  is_for_one_by_default(verb) ? "hero" : "all");
  }
  return changed;
}

bool show_action(JsonTree& action, const KnownNames& known, NameScope scope) {
  const std::optional<TriggerVerb> verb = verb_of(action);
  if (!verb) {
    label("An action that the game does not know", palette::bad);
    return false;
  }
  if (show_action_verb(action, *verb, known, scope)) return true;
  const bool changed = show_action_subject(action, *verb, known, scope);
  return show_action_details(action, *verb, known) || changed;
}

bool show_action_list(const char* name, std::vector<JsonTree>& actions, const KnownNames& known,
                      NameScope scope) {
  const FieldScope ids{name};
  ImGui::BeginGroup();
  ImGui::AlignTextToFramePadding();
  label(name, palette::muted);
  ImGui::SameLine();
  const JsonTree added = choose_action("Add an action...", known, scope);
  bool changed = !added.is_null() && actions.size() < most_actions;
  if (changed) actions.push_back(added);
  std::optional<int> removed;
  std::optional<int> raised;
  for (int index = 0; index < std::ssize(actions); ++index) {
    ImGui::PushID(index);
    if (remove_button("Remove this action.")) removed = index;
    ImGui::SameLine(0, gap_in_action);
    if (actions.size() > 1) {
      ImGui::BeginDisabled(index == 0);
      if (ImGui::ArrowButton("up", ImGuiDir_Up)) raised = index;
      ImGui::EndDisabled();
      tip("Do it sooner.");
      ImGui::SameLine(0, gap_in_action);
    }
    changed |= show_action(actions[index], known, scope);
    ImGui::PopID();
  }
  ImGui::EndGroup();
  if (removed) actions.erase(actions.begin() + *removed);
  if (raised) std::swap(actions[*raised], actions[*raised - 1]);
  return changed || removed || raised;
}

}  // namespace

bool actions_form(const char* name, JsonTree& entry, const KnownNames& known, NameScope scope) {
  std::vector<JsonTree> actions = entry["do"].items();
  if (!show_action_list(name, actions, known, scope)) return false;
  entry = actions.empty() ? entry.without("do") : entry.with("do", JsonTree::of(actions));
  return true;
}

bool actions_form(const char* name, std::vector<TriggerAction>& actions, const KnownNames& known) {
  std::vector<TriggerAction> shown;
  std::vector<TriggerAction> hidden;
  for (const TriggerAction& action : actions)
    (is_offered(action.verb, known, NameScope::level) ? shown : hidden).push_back(action);
  std::vector<JsonTree> entries = JsonTree{action_list(shown)}.items();
  if (!show_action_list(name, entries, known, NameScope::level)) return false;
  Result<std::vector<TriggerAction>> read = actions_in(entries);
  if (!read) return false;
  actions = *std::move(read);
  std::ranges::move(hidden, std::back_inserter(actions));
  return true;
}

std::string action_in_words(const JsonTree& action, const KnownNames& known) {
  const Result<std::vector<TriggerAction>> read = actions_in({action});
  return read ? action_in_words(read->front(), known) : "An action that cannot be read";
}

}  // namespace delvewick::designer
