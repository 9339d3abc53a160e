#include "game/designer/forms/condition_form.h"

#include <algorithm>

#include "engine/core/text.h"
#include "game/designer/adventure/script_words.h"
#include "game/designer/forms/field_scope.h"
#include "game/designer/forms/flag_field.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

// Each row is at most five words and signs, and a condition may have 500.
constexpr std::size_t most_condition_rows = 100;

bool show_row_subject(ConditionRow& row, const NameWords& words, const KnownNames& known, NameScope scope) {
  if (!words.noun.empty()) {
    const float end = ImGui::GetCursorPosX() + ImGui::CalcItemWidth();
    ImGui::AlignTextToFramePadding();
    label(words.noun);
    ImGui::SameLine();
    ImGui::Dummy({std::max(0.0F, end - ImGui::GetCursorPosX()), 0});
    return false;
  }
  const std::vector<KnownName> names = names_of_kind(words.kind, known, scope);
  return words.kind == story::NameKind::flag ? flag_field(row.name, names, known, scope)
                                             : known_name_field("##name", row.name, names);
}

bool show_row_test(ConditionRow& row, const NameWords& words) {
  using enum RowTest;
  std::vector<RowTest> tests;
  if (!words.on.empty()) tests = {on, off};
  if (words.most > 0) tests.insert(tests.end(), {at_least, at_most, exactly, other_than});
  std::vector<ListOption> options;
  options.reserve(tests.size());
  for (const RowTest test : tests) options.push_back({std::string{test_in_words(test, words)}});
  const auto picked = pick("##test", std::string{test_in_words(row.test, words)}, options);
  return picked && std::exchange(row.test, tests[*picked]) != tests[*picked];
}

bool show_condition_row(ConditionRow& row, const KnownNames& known, NameScope scope) {
  constexpr float gap = 2;
  const NameWords& words = words_of(row.name, known, scope);
  const std::string test{test_in_words(row.test, words)};
  const float test_width = ImGui::CalcTextSize(test.c_str()).x + ImGui::GetFrameHeight() + em(0.7F);
  const bool has_number = row.compares();
  const float number_width = words.most > 99 ? em(3.6F) : em(2.1F);
  const float rest = test_width + (has_number ? number_width + gap : 0) + ImGui::GetFrameHeight() + 2 * gap;
  ImGui::SetNextItemWidth(std::clamp(ImGui::GetContentRegionAvail().x - rest, em(3), em(18)));
  bool changed = show_row_subject(row, words, known, scope);
  ImGui::SameLine(0, gap);
  ImGui::SetNextItemWidth(test_width);
  changed |= show_row_test(row, words);
  if (has_number) {
    ImGui::SameLine(0, gap);
    ImGui::SetNextItemWidth(number_width);
    changed |= number_field("##number", row.number, 0, std::max(words.most, 1), 0);
  }
  ImGui::SameLine(0, gap);
  return changed;
}

/// What the list that adds a row offers. A choice with no row has nothing to name yet.
struct RowChoices {
  std::vector<ListOption> options;
  std::vector<std::optional<ConditionRow>> rows;

  void add(ListOption option, std::optional<ConditionRow> row = std::nullopt) {
    options.push_back(std::move(option));
    rows.push_back(std::move(row));
  }
};

RowChoices row_choices(const KnownNames& known, NameScope scope) {
  RowChoices choices;
  choices.add({std::string{new_flag_text}});
  for (const KnownName& flag : names_of_kind(story::NameKind::flag, known, scope))
    choices.add({flag.text, flag.note}, ConditionRow{flag.id});
  if (scope == NameScope::level) return choices;
  for (const NameWords& words : name_table().subspan(1)) {
    if (scope == NameScope::quest_end && !story::is_followed_by_proof(words.kind)) continue;
    const std::optional<ConditionRow> row = new_row(words, known, scope);
    choices.add({std::string{words.text}, row ? "" : "there is none yet"}, row);
  }
  return choices;
}

bool show_row_adder(ConditionRows& rows, const KnownNames& known, NameScope scope) {
  const bool is_first = rows.rows.empty();
  RowChoices choices;
  const auto options = [&] {
    choices = row_choices(known, scope);
    return choices.options;
  };
  const auto picked = pick_by_button(is_first ? "Add a condition..." : "Add...", options);
  std::optional<ConditionRow> row = picked ? choices.rows[*picked] : std::nullopt;
  if (const auto flag = ask_for_new_flag(picked == 0U, known, scope)) row = ConditionRow{*flag};
  if (!row || rows.rows.size() >= most_condition_rows) return false;
  rows.rows.push_back(*std::move(row));
  return true;
}

bool show_join(ConditionRows& rows) {
  constexpr auto joins = names("all", "any");
  std::size_t chosen = rows.needs_all ? 0 : 1;
  if (!strip(joins, chosen, em(5.2F))) return false;
  rows.needs_all = chosen == 0;
  return true;
}

bool show_condition_rows(ConditionRows& rows, const KnownNames& known, NameScope scope) {
  bool changed = false;
  for (int index = 0; index < std::ssize(rows.rows); ++index) {
    ImGui::PushID(index);
    changed |= show_condition_row(rows.rows[index], known, scope);
    const bool is_removed = remove_button("Take this out of the condition.");
    ImGui::PopID();
    if (!is_removed) continue;
    rows.rows.erase(rows.rows.begin() + index);
    return true;
  }
  return changed;
}

bool show_condition_text(std::string& condition, const KnownNames& known, NameScope scope) {
  const bool opens = button("Text", "Write the condition as text, for what rows cannot say.");
  const std::optional<std::string> typed = ask_for_text(
      opens,
      {"as text",
       "Names and numbers, with and, or, not, brackets, <, <=, >, >=, = and !=. For example: "
       "(left or right) and not alarm and turns >= 3",
       condition, [&](const std::string& text) { return condition_fault(text, known, scope); }, em(30)});
  if (!typed || trimmed(*typed) == condition) return false;
  condition = trimmed(*typed);
  return true;
}

}  // namespace

bool condition_form(const char* name, std::string& condition, const KnownNames& known, NameScope scope) {
  const FieldScope ids{name};
  std::optional<ConditionRows> rows = rows_of_condition(condition);
  ImGui::BeginGroup();
  ImGui::AlignTextToFramePadding();
  label(name, palette::muted);
  bool has_new_rows = false;
  if (rows && rows->rows.size() > 1) {
    ImGui::SameLine();
    has_new_rows |= show_join(*rows);
  }
  if (rows) {
    ImGui::SameLine();
    has_new_rows |= show_row_adder(*rows, known, scope);
  }
  ImGui::SameLine(0, rows ? 2 : -1.0F);
  const bool is_retyped = show_condition_text(condition, known, scope);
  if (rows) {
    has_new_rows |= show_condition_rows(*rows, known, scope);
  } else {
    paragraph(condition);
    if (const auto fault = condition_fault(condition, known, scope)) paragraph(*fault, palette::bad);
  }
  ImGui::EndGroup();
  if (has_new_rows) condition = condition_of_rows(*rows);
  return has_new_rows || is_retyped;
}

bool condition_form(const char* name, JsonTree& entry, std::string_view field, const KnownNames& known,
                    NameScope scope) {
  const FieldScope ids{field};
  std::string condition = entry[field].text_or();
  if (!condition_form(name, condition, known, scope)) return false;
  entry = condition.empty() ? entry.without(field) : entry.with(field, condition);
  return true;
}

}  // namespace delvewick::designer
