#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "game/designer/editing/vault_plan.h"
#include "game/designer/model/storage.h"

// What each of the workbench's dialogs remembers while it is open.
namespace delvewick::designer {

using Callback = std::function<void()>;

/// While an adventure is open, `level` stands for the whole of it.
enum class Subject : std::uint8_t { level, preset, vault, exported };

struct UnsavedQuestion {
  Subject subject = Subject::level;
  Callback on_saved;
};

struct SaveDialog {
  Subject subject = Subject::level;
  std::string name;
  /// Called once the save succeeds.
  Callback on_saved;
  ExportFormat format = ExportFormat::png;
  VaultPlan plan;
  std::string error;
  /// A file that exists, and that the designer has been told would be replaced.
  std::filesystem::path warned_of;
};

struct OpenDialog {
  struct Entry {
    std::filesystem::path path;
    bool is_folder = false;
    bool is_adventure = false;
  };

  std::filesystem::path folder;
  /// Its folders, then the files that can be opened.
  std::vector<Entry> entries;
  std::string typed;
  std::string error;
};

struct HelpDialog {};

/// Offers the first of `Recovery::offers`.
struct RecoveryDialog {};

enum class AdventureStart : std::uint8_t { blank, shown_level, whole_map };

struct NewAdventureDialog {
  std::string title;
  AdventureStart start = AdventureStart::blank;
  /// How many floors the imported map on show has, if it has several.
  int map_floors = 0;
};

/// Asks whether a level or a map is to join the open adventure.
struct AddFloorsDialog {
  DesignFile design;
};

struct PackDialog {
  std::filesystem::path file;
  bool is_done = false;
  std::size_t bytes = 0;
  /// With any, no file was written.
  std::vector<std::string> faults;
  Warnings warnings;
};

using WorkbenchDialog = std::variant<std::monostate, UnsavedQuestion, SaveDialog, OpenDialog, HelpDialog,
                                     RecoveryDialog, NewAdventureDialog, AddFloorsDialog, PackDialog>;

}  // namespace delvewick::designer
