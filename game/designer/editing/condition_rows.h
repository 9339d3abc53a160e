#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/dungeon/edge.h"

// The conditions that a form can show as rows: tests of names, all joined by `and` or all by `or`.
namespace delvewick::designer {

enum class RowTest : std::uint8_t { on, off, at_least, at_most, exactly, other_than };

struct ConditionRow {
  std::string name;
  RowTest test = RowTest::on;
  /// For all tests but `on` and `off`.
  int number = 1;

  bool compares() const { return test != RowTest::on && test != RowTest::off; }
  bool operator==(const ConditionRow&) const = default;
};

struct ConditionRows {
  std::vector<ConditionRow> rows;
  bool needs_all = true;

  bool operator==(const ConditionRows&) const = default;
};

/// Nothing if rows cannot say it, or if it does not parse.
std::optional<ConditionRows> rows_of_condition(std::string_view condition);
std::string condition_of_rows(const ConditionRows& rows);

bool can_be_in_condition(const std::string& name);

/// A gate's `switches` and `open_if` as one condition, less any switch whose name a condition cannot hold.
std::string condition_of_gate(const Gate& gate);
/// The reverse. Flags that must simply all be on become `switches`, which cannot name a key. Throws a Failure
/// if it does not parse.
void set_gate_condition(Gate& gate, std::string_view condition,
                        const std::function<bool(const std::string&)>& is_key);

}  // namespace delvewick::designer
