#include "game/designer/panels/key_list.h"

#include <utility>

#include "game/designer/commands/shortcuts.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {

void show_key_list() {
  // A heading has no key.
  std::vector<std::pair<std::string, std::string_view>> rows{{"", "Anywhere"}};
  for (const Shortcut& shortcut : shortcuts()) rows.emplace_back(key_label(shortcut.key), shortcut.meaning);
  rows.emplace_back("", "Under Edit");
  for (const Shortcut& shortcut : editing_shortcuts())
    rows.emplace_back(key_label(shortcut.key), shortcut.meaning);
  rows.emplace_back("Ctrl+click", "pick up a brush");
  rows.emplace_back("Shift+drag", "draw a line");
  rows.emplace_back("Esc", "select and move");
  for (const BrushKey& brush : brush_keys) rows.emplace_back(key_label(brush.key), brush.brush);

  constexpr std::size_t columns = 3;
  if (!ImGui::BeginTable("keys", 2 * columns, ImGuiTableFlags_SizingFixedFit)) return;
  const std::size_t height = (rows.size() + columns - 1) / columns;
  rows.resize(height * columns);
  for (std::size_t place = 0; place < rows.size(); ++place) {
    const auto& [key, meaning] = rows[place / columns + place % columns * height];
    ImGui::TableNextColumn();
    label(key.empty() ? meaning : key, key.empty() ? palette::ember : palette::gold);
    ImGui::TableNextColumn();
    label(fmt::format("{}  ", key.empty() ? "" : meaning));
  }
  ImGui::EndTable();
}

}  // namespace delvewick::designer
