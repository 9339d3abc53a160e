#include "game/designer/editing/condition_rows.h"

#include <algorithm>
#include <charconv>

namespace delvewick::designer {
namespace {

/// The row for "name SIGN number", in which "<" and ">" move the number by one.
std::optional<ConditionRow> compared_row(std::string name, std::string_view sign, std::string_view digits) {
  constexpr int largest = 1'000'000;
  int number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error != std::errc{} || end != digits.data() + digits.size() || number < 0 || number > largest)
    return std::nullopt;
  if (sign.starts_with('>'))
    return ConditionRow{std::move(name), RowTest::at_least, sign == ">" ? number + 1 : number};
  if (sign.starts_with('<'))
    return ConditionRow{std::move(name), RowTest::at_most, sign == "<" ? number - 1 : number};
  return ConditionRow{std::move(name), sign == "!=" ? RowTest::other_than : RowTest::exactly, number};
}

std::optional<ConditionRow> row_of_words(const std::vector<std::string>& words) {
  const bool is_negated = words.front() == "not" || words.front() == "!";
  const std::string& name = words[is_negated ? 1 : 0];
  if (!can_be_in_condition(name)) return std::nullopt;
  if (words.size() == (is_negated ? 2U : 1U))
    return ConditionRow{name, is_negated ? RowTest::off : RowTest::on};
  return is_negated ? std::nullopt : compared_row(name, words[1], words[2]);
}

std::string text_of_row(const ConditionRow& row) {
  constexpr auto signs = names("", "", ">=", "<=", "=", "!=");
  if (row.compares())
    return fmt::format("{} {} {}", row.name, signs[static_cast<std::size_t>(row.test)], row.number);
  return row.test == RowTest::off ? "not " + row.name : row.name;
}

}  // namespace

std::optional<ConditionRows> rows_of_condition(std::string_view condition) {
  const Result<Expression> parsed = Expression::parse(condition, "flag");
  if (parsed && parsed->empty()) return ConditionRows{};
  if (!parsed || parsed->names().empty() || condition.find('(') != std::string_view::npos)
    return std::nullopt;
  // Renaming writes it out again with one space between words.
  const std::string text{parsed->renamed(parsed->names().front(), parsed->names().front())->text()};
  std::vector<std::vector<std::string>> groups(1);
  bool has_and = false;
  bool has_or = false;
  for (std::size_t at = 0; at < text.size();) {
    std::string word = text.substr(at, text.find(' ', at) - at);
    at += word.size() + 1;
    const bool is_and = word == "and" || word == "&&";
    const bool is_or = word == "or" || word == "||";
    has_and |= is_and;
    has_or |= is_or;
    if (is_and || is_or) {
      groups.emplace_back();
    } else {
      groups.back().push_back(std::move(word));
    }
  }
  if (has_and && has_or) return std::nullopt;
  ConditionRows rows{.needs_all = !has_or};
  for (const std::vector<std::string>& words : groups) {
    std::optional<ConditionRow> row = row_of_words(words);
    if (!row) return std::nullopt;
    rows.rows.push_back(*std::move(row));
  }
  return rows;
}

std::string condition_of_rows(const ConditionRows& rows) {
  std::string text;
  for (const ConditionRow& row : rows.rows) {
    if (!text.empty()) text += rows.needs_all ? " and " : " or ";
    text += text_of_row(row);
  }
  return text;
}

bool can_be_in_condition(const std::string& name) {
  const Result<Expression> alone = Expression::parse(name, "flag");
  return alone && alone->names().size() == 1 && alone->names().front() == name;
}

std::string condition_of_gate(const Gate& gate) {
  ConditionRows switches;
  for (const SwitchId& id : gate.switches) {
    if (can_be_in_condition(id.name)) switches.rows.push_back({id.name});
  }
  const std::string first = condition_of_rows(switches);
  const std::string second{gate.open_if.text()};
  if (first.empty() || second.empty()) return first + second;
  const std::optional<ConditionRows> rows = rows_of_condition(second);
  return rows && rows->needs_all ? first + " and " + second : fmt::format("{} and ({})", first, second);
}

void set_gate_condition(Gate& gate, std::string_view condition,
                        const std::function<bool(const std::string&)>& is_key) {
  gate.open_if = or_throw(Expression::parse(condition, "flag"));
  std::erase_if(gate.switches, [](const SwitchId& id) { return can_be_in_condition(id.name); });
  const std::optional<ConditionRows> rows = rows_of_condition(condition);
  const auto is_switch = [&](const ConditionRow& row) {
    return row.test == RowTest::on && !is_key(row.name);
  };
  if (!rows || !rows->needs_all || !std::ranges::all_of(rows->rows, is_switch)) return;
  for (const std::string& name : gate.open_if.names()) gate.switches.push_back({name});
  gate.open_if = {};
}

}  // namespace delvewick::designer
