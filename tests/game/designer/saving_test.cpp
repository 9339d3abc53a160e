#include "engine/level_file/level_file.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/save_commands.h"
#include "game/designer/editing/reshaping.h"
#include "tests/game/designer/workbench_fixture.h"

namespace delvewick::designer {
namespace {

using testing::HasSubstr;
using testing::Not;

// Its entries are out of order and its door is given from the west, unlike a file that the game writes.
constexpr std::string_view hand_written_level = R"({
  "Format": "delvewick-level", "version": 1, "width": 6, "height": 1, "cells": ["......"],  // One corridor.
  "Credits": {"by": "Ada", "also": [1, 2]},
  "edges": [{"x": 4, "y": 0, "side": "west", "kind": "door", "state": "closed", "creak": true, "free_way": "up"}],
  "features": [{"x": 5, "y": 0, "kind": "stairs_down", "tag": "last"}, {"x": 0, "y": 0, "kind": "entrance"}],
  "Monsters": [{"x": 1, "y": 0, "type": "kobold", "tag": "doomed"},
               {"x": 2, "y": 0, "type": "snake", "members": [{"type": "snake"}, {"type": "bat", "pet": "Flit"}]}],
  "items": [{"x": 3, "y": 0, "type": "dagger", "details": {"cursed": true, "rune": "ash"}}]})";

class Saving : public testing::Test {
 protected:
  std::string text_of(const std::string& name) const { return or_throw(read_file(home.path() / name)); }
  bool has_file(const std::string& name) const { return std::filesystem::exists(home.path() / name); }
  void open(const std::string& name, std::string_view text) {
    workbench.open(or_throw(read_design(home.write(name, text))));
  }
  /// Saves, says yes to replacing, and returns the error.
  std::string save_through(SaveDialog dialog) {
    if (!try_saving(workspace, dialog)) try_saving(workspace, dialog);
    return dialog.error;
  }

  ScratchFolder home;
  Workspace workspace{{resource_root(), home.path() / "mods", home.path() / "levels"}, {}};
  Workbench& workbench = workspace.workbench;
};

TEST_F(Saving, NoEditNoWrite) {
  open("crypt.json", hand_written_level);
  add_a_chest(workbench);
  workbench.undo();
  save(workspace);
  EXPECT_EQ(text_of("crypt.json"), hand_written_level);
  EXPECT_FALSE(has_file("crypt.json.bak"));

  const std::string preset = "// Mine.\n" + preset_text(R"("width": 30)");
  open("levels/presets/mine.json", preset);
  EXPECT_EQ(save_through({Subject::preset, "mine"}), "");
  EXPECT_EQ(text_of("levels/presets/mine.json"), preset);
}

TEST_F(Saving, UnknownFieldsStayWithTheirOwnersWhereverThoseGo) {
  open("crypt.json", hand_written_level);
  stroke(workbench, Eraser{}, {{{1, 0}}});
  stroke(workbench, Mover{}, {{{2, 0}}, {{1, 0}}});
  stroke(workbench, Mover{}, {{{5, 0}}, {{4, 0}}});
  stroke(workbench, Mover{}, {{{3, 0}, Direction::east, true}, {{2, 0}, Direction::east, true}});
  Level level = workbench.level();
  level.monsters[0].members.erase(level.monsters[0].members.begin());
  workbench.edit(level, "ranks");
  save(workspace);
  for (
      const char* entry :
      {R"("Credits": {"by": "Ada", "also": [1, 2]})",
       R"({"x": 2, "y": 0, "side": "east", "kind": "door", "state": "closed", "creak": true, "free_way": "up"})",
       R"({"x": 4, "y": 0, "kind": "stairs_down", "tag": "last"})",
       R"({"type": "bat", "count": 1, "pet": "Flit"})", R"({"cursed": true, "rune": "ash"})"})
    EXPECT_THAT(text_of("crypt.json"), HasSubstr(entry));
  EXPECT_THAT(text_of("crypt.json"), Not(HasSubstr("doomed")));

  while (!workbench.history().undo_name().empty()) workbench.undo();
  save(workspace);
  EXPECT_THAT(text_of("crypt.json"), HasSubstr("doomed"));
}

TEST_F(Saving, AnUnknownFieldNeverGainsAMeaning) {
  open("crypt.json", hand_written_level);
  Level level = workbench.level();
  level.maze.set_edge({{3, 0}, Direction::east}, Door{Locked{{"iron"}}});
  workbench.edit(level, "lock");
  save(workspace);
  Warnings warnings;
  EXPECT_EQ(load_level(home.path() / "crypt.json", warnings).value_or(Level{}), level);
  EXPECT_THAT(text_of("crypt.json"), HasSubstr("creak"));
}

TEST_F(Saving, AFileWithCommentsIsKeptWholeAndNoEarlierCopyIsReplaced) {
  home.write("crypt.json.bak", "earlier");
  open("crypt.json", hand_written_level);
  add_a_chest(workbench);
  save(workspace);
  EXPECT_EQ(text_of("crypt.json.bak"), "earlier");
  EXPECT_EQ(text_of("crypt.json.2.bak"), hand_written_level);
  EXPECT_THAT(workspace.status.text, HasSubstr("crypt.json.2.bak"));

  // A file that the workbench wrote itself needs no backup.
  stroke(workbench, FeatureKind{Spinner{}}, {{{4, 0}}});
  save(workspace);
  EXPECT_THAT(text_of("crypt.json"), HasSubstr("spinner"));
  EXPECT_FALSE(has_file("crypt.json.3.bak"));
}

TEST_F(Saving, PresetsAndVaultsKeepTheirFieldsAndCommentsToo) {
  const std::string preset = preset_text(R"("width": 30, /* wide */ "author": "Ada")");
  open("levels/presets/mine.json", preset);
  for (const std::string name : {"mine", "copy"}) {
    widen_the_preset(workbench, workbench.untuned().width + 1);
    EXPECT_EQ(save_through({Subject::preset, name}), "");
    EXPECT_THAT(text_of("levels/presets/" + name + ".json"), HasSubstr(R"("author": "Ada")"));
  }
  EXPECT_EQ(text_of("levels/presets/mine.json.bak"), preset);

  const VaultPlan plan = vault_plan(blank_level(), blank_level().rooms.front());
  const std::string vault = "// A hall.\n" + vault_json(plan).set("author", "Bea").pretty_text();
  home.write("levels/vaults/hall.json", vault);
  EXPECT_EQ(save_through({.subject = Subject::vault, .name = "hall", .plan = plan}), "");
  EXPECT_EQ(text_of("levels/vaults/hall.json"), vault);
  EXPECT_EQ(
      save_through(
          {.subject = Subject::vault, .name = "hall", .plan = vault_plan(blank_level(), {9, 10, 4, 4})}),
      "");
  EXPECT_THAT(text_of("levels/vaults/hall.json"), HasSubstr("Bea"));
  EXPECT_EQ(text_of("levels/vaults/hall.json.bak"), vault);
  EXPECT_THAT(workbench.errors(), testing::IsEmpty());
}

TEST_F(Saving, AFileThatChangedOnDiskIsReplacedOnlyWhenAskedTwiceAndIsKept) {
  open("crypt.json", level_json(blank_level()).pretty_text());
  add_a_chest(workbench);
  const std::string theirs = level_json(players_level(2, 1)).pretty_text();
  home.write("crypt.json", theirs);
  save(workspace);
  EXPECT_EQ(text_of("crypt.json"), theirs);
  auto& dialog = std::get<SaveDialog>(workspace.dialog);
  EXPECT_THAT(dialog.error, HasSubstr("changed on disk"));
  ASSERT_TRUE(try_saving(workspace, dialog));
  EXPECT_THAT(text_of("crypt.json"), HasSubstr("1234"));
  EXPECT_EQ(text_of("crypt.json.bak"), theirs);
}

TEST_F(Saving, APresetThatChangedUnderTheSlidersIsKept) {
  generator::Preset preset;
  open("levels/presets/mine.json", generator::preset_json(preset).pretty_text());
  widen_the_preset(workbench, 31);
  preset.traders = 100;
  home.write("levels/presets/mine.json", generator::preset_json(preset).pretty_text());
  SaveDialog dialog{Subject::preset, "mine"};
  EXPECT_FALSE(try_saving(workspace, dialog));
  EXPECT_THAT(dialog.error, HasSubstr("changed on disk"));
  EXPECT_TRUE(try_saving(workspace, dialog));
  EXPECT_EQ(text_of("levels/presets/mine.json.bak"), generator::preset_json(preset).pretty_text());
}

TEST_F(Saving, NothingReplacesASourceAFileOfAnotherKindOrAReadOnlyFile) {
  open("map.json", unfinished_map);
  const std::string level = level_json(blank_level()).pretty_text();
  const std::map<std::string, std::string> files{
      {"map.json", std::string{unfinished_map}},
      {"save.json", R"({"format": "delvewick-save", "version": 1})"},
      {"locked.json", level},
      {"notes.txt", "Buy milk."},
      {"notes.png", "Buy bread."}};
  for (const auto& [name, text] : files) home.write(name, text);
  using std::filesystem::perms;
  std::filesystem::permissions(home.path() / "locked.json", perms::owner_read);
  const VaultPlan plan = vault_plan(blank_level(), blank_level().rooms.front());
  for (const Subject subject : {Subject::level, Subject::preset, Subject::vault, Subject::exported}) {
    for (const char* name : {"map.json", "save.json", "locked.json"}) {
      EXPECT_THAT(save_through({subject, utf8_of(home.path() / name), {}, ExportFormat::json, plan}),
                  HasSubstr("not replaced"));
    }
  }
  for (const ExportFormat format : {ExportFormat::text, ExportFormat::png}) {
    EXPECT_THAT(save_through({Subject::exported, utf8_of(home.path() / "notes"), {}, format}),
                HasSubstr("not replaced"));
  }
  for (const auto& [name, text] : files) EXPECT_EQ(text_of(name), text);
  std::filesystem::permissions(home.path() / "locked.json", perms::owner_read | perms::owner_write);
}

TEST(JsonEdit, KnowsWhatARewriteWouldLose) {
  EXPECT_TRUE(survives_rewriting("{\r\n  \"url\": \"a//b\"\r\n}\r\n"));
  for (const char* fields :
       {R"("a": 1 /* why */)", "\"a\": 1,\n  \"a\": 2", R"("a": 123456789012345678901234567890)"})
    EXPECT_FALSE(survives_rewriting(fmt::format("{{\n  {}\n}}\n", fields))) << fields;
}

}  // namespace
}  // namespace delvewick::designer
