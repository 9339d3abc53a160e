// The forms of an event's pages and choices.
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/story/field_reader.h"
#include "game/designer/adventure/script_words.h"
#include "game/designer/forms/actions_form.h"
#include "game/designer/forms/condition_form.h"
#include "game/designer/forms/field_scope.h"
#include "game/designer/forms/picture_field.h"
#include "game/designer/story/event_edits.h"
#include "game/designer/story/event_pages.h"
#include "game/designer/story_panels/story_fields.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

enum class ChoiceTest : std::uint8_t { none, dice, answer };
constexpr auto names_of(ChoiceTest) { return names("Always", "By the dice", "By a password"); }

/// `edit` is given the event as it is when the frame's rows are done.
void edit_event_later(StoryForm& form, const char* name, bool takes_focus,
                      std::function<Result<EventEdit>(const JsonTree&)> edit) {
  form.command = [name, takes_focus, edit = std::move(edit)](Workspace& workspace) {
    const JsonTree event =
        value_at(*workspace.workbench.adventure(), workspace.state<StoryEditor>().selected.entry());
    apply_event_edit(workspace, edit(event), name, takes_focus);
  };
}

void select_part_later(StoryForm& form, const TreePath& part) {
  form.command = [place = form.editor.selected.entry() / part](Workspace& workspace) {
    select_in_story(workspace, place);
  };
}

/// The list of what can follow, for a slot with one branch or none, or for a link in a list of branches.
void show_target_list(StoryForm& form, const JsonTree& event, const TreePath& branch) {
  const FieldScope scope{branch.last()};
  std::optional<TreePath> target =
      branches_in(event, branch).empty() ? std::nullopt : page_of_branch(event, branch);
  if (!target && branch.last() == "then") target = page_run_on_to(event, branch.parent());
  const std::string_view ending =
      branch.last() == "else" && !value_at(event, branch.parent() / "answers").is_null() ? "Stay on the page"
                                                                                         : "The end";
  const std::vector<TreePath> pages = pages_of(event);
  std::vector<ListOption> rows{{"A new page"}, {"A new page, on a condition"}, {std::string{ending}}};
  const std::size_t fixed_rows = rows.size();
  for (const TreePath& page : pages)
    rows.push_back(
        {fmt::format("{}. {}", rows.size() - fixed_rows + 1, title_of_page(value_at(event, page)))});
  const std::size_t current =
      target ? fixed_rows + static_cast<std::size_t>(std::ranges::find(pages, *target) - pages.begin())
             : fixed_rows - 1;

  ImGui::SetNextItemWidth(-em(3));
  const std::optional<std::size_t> picked = pick("##target", rows[current].text, rows);
  tip("What follows: a new page, one that is written already, or the end");
  ImGui::SameLine();
  if (button("Go", "Edit that page", target.has_value())) select_part_later(form, *target);
  if (!picked || picked == current) return;
  const std::optional<TreePath> page =
      *picked < fixed_rows ? std::nullopt : std::optional{pages[*picked - fixed_rows]};
  edit_event_later(form, "what follows", *picked < 2, [branch, row = *picked, page](const JsonTree& now) {
    if (row == 0) return add_page(now, branch);
    if (row == 1) return add_branch(now, branch.ends_in_list() ? branch.parent() : branch);
    return lead_to(now, branch, page ? &*page : nullptr);
  });
}

void show_slot(StoryForm& form, const JsonTree& event, const TreePath& slot, std::string_view caption) {
  const FieldScope scope{slot.last()};
  const std::vector<TreePath> branches = branches_in(event, slot);
  if (branches.empty() || branches.front() == slot) {
    row_label(caption);
    show_target_list(form, event, slot);
    return;
  }
  label(fmt::format("{}, the first of these that holds:", caption), palette::muted);
  for (const TreePath& branch : branches) {
    const FieldScope inner{branch.last()};
    const JsonTree page = value_at(event, branch);
    const std::string condition = page["if"].text_or();
    paragraph(condition.empty() ? "Otherwise" : "If " + condition_in_words(condition, form.known),
              palette::ember);
    if (!page.is_object()) {
      show_target_list(form, event, branch);
    } else if (line_button("##page", title_of_page(page))) {
      select_part_later(form, branch);
    }
  }
  if (button("Add a case", "A new page, which is tried before these. Give it a condition."))
    edit_event_later(form, "new page", true, [slot](const JsonTree& now) { return add_branch(now, slot); });
}

bool page_speaker_row(const StoryForm& form, const JsonTree& event, JsonTree& page) {
  // No id has a dash, and an empty speaker in the file overrides the event's.
  const std::string nobody = "-";
  NameOptions options{{nobody, "Nobody"}, {std::string{story::hero_speaker}, "A hero of the party"}};
  std::ranges::move(story_options(form.known, story::IdSort::speaker), std::back_inserter(options));
  std::string id = page["speaker"].name_or();
  if (id.empty() && !page["speaker"].is_null()) id = nobody;
  const std::string usual = event["speaker"].name_or();
  row_label("Speaker");
  if (!name_control(
          "##speaker", id, options,
          fmt::format("The event's ({})",
                      usual.empty() ? "nobody" : form.known.text_of(story::IdSort::speaker, usual))))
    return false;
  page = id.empty() ? page.without("speaker") : page.with("speaker", id == nobody ? "" : id);
  return true;
}

bool page_words_rows(StoryForm& form, JsonTree& page) {
  if (page["text"].is_list()) {
    if (!lines_rows(page, {"text", "Words", "The first that holds is shown. The last has no condition."},
                    form.known))
      return false;
    const std::vector<JsonTree> lines = page["text"].items();
    if (lines.size() == 1 && lines.front().fields().size() == 1)
      page = page.with("text", lines.front()["text"]);
    return true;
  }
  const bool is_unwritten = page["text"].text_or() == unwritten_page;
  JsonTree shown = is_unwritten ? page.without("text") : page;
  if (std::exchange(form.editor.wants_focus, false)) ImGui::SetKeyboardFocusHere();
  if (!words_row(shown, {"text", "Words", "{hero} stands for a hero's name."},
                 is_unwritten ? "What is said, or seen" : "With none, the page passes unseen"))
    return false;
  page = page.with("text", shown["text"]);
  return true;
}

/// What the row of a choice does not show.
void show_choice_terms(const StoryForm& form, const JsonTree& choice) {
  std::vector<std::string> terms;
  if (!choice["if"].is_null())
    terms.push_back("Only if " + condition_in_words(choice["if"].text_or(), form.known) + ".");
  for (const JsonTree& answer : choice["answers"].items())
    terms.push_back(fmt::format("Password: {}.", answer.text_or()));
  if (!choice["chance"].is_null()) terms.push_back(choice["chance"].text_or() + "% chance.");
  if (!choice["cost"].is_null()) terms.emplace_back("It has a cost.");
  if (!terms.empty()) paragraph(fmt::format("{}", fmt::join(terms, " ")), palette::ember);
}

bool show_choices(StoryForm& form, JsonTree& event, const TreePath& page) {
  bool changed = false;
  const std::vector<TreePath> choices = branches_in(event, page / "choices");
  for (const TreePath& path : choices) {
    const FieldScope scope{path.last()};
    JsonTree choice = value_at(event, path);
    ImGui::Spacing();
    if (button(fmt::format("Choice {}...", path.index() + 1).c_str(),
               "Its condition, cost, odds or password; move or remove it"))
      select_part_later(form, path);
    ImGui::SameLine();
    if (limited_row(choice, required({"text", ""}), story::longest_choice)) {
      event = with_value_at(event, path, choice);
      changed = true;
    }
    ImGui::Indent(em(1));
    show_choice_terms(form, choice);
    show_slot(form, event, path / "then", "Leads to");
    ImGui::Unindent(em(1));
  }
  if (choices.empty()) show_slot(form, event, page / "then", "Then");
  return changed;
}

ChoiceTest test_of_choice(const JsonTree& choice) {
  if (!choice["answers"].is_null()) return ChoiceTest::answer;
  return choice["chance"].is_null() ? ChoiceTest::none : ChoiceTest::dice;
}

void change_choice_test(StoryForm& form, const TreePath& path, ChoiceTest test) {
  edit_event_later(form, "choice", false, [path, test](const JsonTree& event) {
    EventEdit edit =
        test == ChoiceTest::none ? lead_to(event, path / "else", nullptr) : EventEdit{event, path};
    JsonTree choice = value_at(edit.event, edit.shown);
    for (const std::string_view field : {"chance", "bonus", "answers", "clue"})
      choice = choice.without(field);
    if (test == ChoiceTest::dice) choice = choice.with("chance", 50);
    if (test == ChoiceTest::answer)
      choice = choice.with("answers", JsonTree::of({"password"})).without("leave");
    edit.event = with_value_at(edit.event, edit.shown, choice);
    return edit;
  });
}

bool odds_rows(const StoryForm& form, JsonTree& choice) {
  const bool changed =
      number_row(choice, required({"chance", "Chance, %", "The player sees the odds."}), {5, 95, 50});
  const auto bonus_rows = [&](JsonTree& bonus) {
    const bool has_new_condition = condition_form("If", bonus, "if", form.known);
    return number_row(bonus, required({"add", "Add, %"}), {-98, 98, 20}) || has_new_condition;
  };
  return list_rows(choice, {"bonus", ""},
                   {{{"Add a bonus", JsonTree::object().with("add", 20)}}, bonus_rows}) ||
         changed;
}

bool password_rows(const StoryForm& form, JsonTree& choice) {
  const auto answer_row = [](JsonTree& answer) {
    JsonTree holder = JsonTree::object().with("text", answer);
    const bool changed =
        limited_row(holder, required({"text", "Answer", "Case, spaces and punctuation do not count."}),
                    story::longest_name);
    answer = holder["text"];
    return changed;
  };
  const bool changed =
      list_rows(choice, {"answers", ""}, {{{"Add an answer", "another"}}, answer_row, {}, 1});
  return condition_form("The party has been told it if", choice, "clue", form.known) || changed;
}

bool cost_rows(const StoryForm& form, JsonTree& cost) {
  constexpr NumberLimits coins{0, 100'000, 0};
  bool changed = number_row(cost, {"gold", "Gold"}, coins);
  changed |= number_row(cost, {"per_depth", "And each depth"}, coins);
  changed |= name_row(cost, {"item", "Item"}, story_options(form.known, story::IdSort::item));
  if (!cost["item"].is_null()) changed |= number_row(cost, {"count", "How many"}, {1, 20, 1});
  changed |= number_row(cost, {"health", "Health, %", "Of one hero's full hit points."}, {0, 90, 0});
  return changed;
}

bool rare_choice_rows(JsonTree& choice) {
  bool changed =
      tick_row(choice, {"leave", "The way out", "Esc takes this choice, in place of the game's own Leave."});
  changed |= tick_row(choice, {"once", "Only once", "One that costs or gains anything is so anyway."});
  changed |=
      limited_row(choice,
                  {"needs", "While closed",
                   "Your words for what it needs. A choice that a flag closes is hidden without them."},
                  story::longest_choice, "Needs the abbot's blessing");
  changed |= tick_row(choice, {"hidden", "Hide if closed"});
  return changed;
}

}  // namespace

bool page_rows(StoryForm& form, JsonTree& event, const TreePath& part) {
  const FieldScope scope{"page"};
  JsonTree page = value_at(event, part);
  bool changed = false;
  const bool is_branch = !part.empty() && !is_listed_page(part);
  if (is_branch && (part.ends_in_list() || !page["if"].is_null()))
    changed |= condition_form("Comes only if", page, "if", form.known);
  if (!part.empty()) changed |= page_speaker_row(form, event, page);
  changed |= page_words_rows(form, page);
  changed |= actions_form("What happens", page, form.known);
  if (changed) event = with_value_at(event, part, page);

  ImGui::Spacing();
  changed |= show_choices(form, event, part);
  if (has_fight(page) || !page["lost"].is_null()) show_slot(form, event, part / "lost", "If they run");
  ImGui::Spacing();
  if (button("Add a choice", "Up to six", page["choices"].items().size() < most_choices_on_page))
    edit_event_later(form, "new choice", true, [part](const JsonTree& now) { return add_choice(now, part); });
  if (page["choices"].items().empty()) {
    ImGui::SameLine();
    if (button("Add a page after"))
      edit_event_later(form, "new page", true,
                       [part](const JsonTree& now) { return add_page(now, part / "then"); });
  }
  if (page["text"].is_text()) {
    ImGui::SameLine();
    if (button("Vary the words", "Other words on a condition, such as for a dwarf")) {
      const JsonTree line = JsonTree::object().with("text", page["text"]);
      event = with_value_at(event, part / "text", JsonTree::of({line, line}));
      changed = true;
    }
  }
  const auto picture_rows = [&] {
    return picture_row(form.frame, page, {"picture", "Picture", "One from screens/ goes behind the page."});
  };
  if (!part.empty() && folded_rows("This page's own picture", picture_rows, !page["picture"].is_null())) {
    event = with_value_at(event, part / "picture", page["picture"]);
    changed = true;
  }
  return changed;
}

bool choice_rows(StoryForm& form, JsonTree& event, const TreePath& part) {
  JsonTree choice = value_at(event, part);
  if (std::exchange(form.editor.wants_focus, false)) ImGui::SetKeyboardFocusHere();
  bool changed = limited_row(choice, required({"text", "Words"}), story::longest_choice);
  changed |= condition_form("Open only if", choice, "if", form.known);
  ImGui::Spacing();
  const ChoiceTest test = test_of_choice(choice);
  row_label("It works");
  if (ChoiceTest wanted = test; strip(wanted, ImGui::GetContentRegionAvail().x))
    change_choice_test(form, part, wanted);
  if (test == ChoiceTest::dice) changed |= odds_rows(form, choice);
  if (test == ChoiceTest::answer) changed |= password_rows(form, choice);
  ImGui::Spacing();
  show_slot(form, event, part / "then", test == ChoiceTest::none ? "Leads to" : "On success");
  if (test != ChoiceTest::none || !choice["else"].is_null())
    show_slot(form, event, part / "else", "On failure");
  if (button("Add another choice", {}, value_at(event, part.parent()).items().size() < most_choices_on_page))
    edit_event_later(form, "new choice", true,
                     [part](const JsonTree& now) { return add_choice(now, part.parent().parent()); });
  changed |= folded_rows(
      "What it costs",
      [&] { return object_rows(choice, "cost", [&](JsonTree& cost) { return cost_rows(form, cost); }); },
      !choice["cost"].is_null());
  changed |= folded_rows(
      "More", [&] { return rare_choice_rows(choice); },
      has_any_field(choice, {"leave", "once", "needs", "hidden"}));
  if (changed) event = with_value_at(event, part, choice);
  return changed;
}

}  // namespace delvewick::designer
