#include "game/designer/pages/playtest_page.h"

#include <algorithm>

#include "game/designer/checking/adventure_check.h"
#include "game/designer/checking/fault_words.h"
#include "game/designer/commands/check_commands.h"
#include "game/designer/commands/navigation.h"
#include "game/designer/editing/words.h"
#include "game/designer/pages/playtest_map.h"
#include "game/designer/widgets/link_row.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

constexpr std::size_t most_notes_listed = 200;

struct PlaytestView {
  /// The one on the map.
  std::size_t floor = 0;
};

// In the order of BotKind.
constexpr auto bot_habits = names("Explores everything, plans each round, heals, camps and shops.",
                                  "Explores too, but heals late and takes whatever is recommended.",
                                  "Heads for the stairs, and only attacks. It should seldom win.");

std::string percent_words(int part, int whole) {
  return whole == 0 ? "" : fmt::format("{}%", (200 * part + whole) / (2 * whole));
}

std::string level_words(int tenths) { return fmt::format("{}.{}", tenths / 10, tenths % 10); }

void count_cell(int count, Color color) {
  ImGui::TableNextColumn();
  label(count == 0 ? "-" : std::to_string(count), count == 0 ? palette::faint : color);
}

bool begin_playtest_table(const char* name,
                          std::initializer_list<std::pair<const char*, const char*>> columns) {
  ImGui::Spacing();
  if (!ImGui::BeginTable(name, static_cast<int>(columns.size()), ImGuiTableFlags_SizingStretchProp))
    return false;
  for (const auto& [title, help] : columns) {
    ImGui::TableNextColumn();
    label(title, palette::gold);
    tip(help);
  }
  return true;
}

void show_outcome_row(std::string_view name, std::string_view help, const OutcomeCounts& counts) {
  ImGui::TableNextColumn();
  label(as_sentence(std::string{name}));
  tip(help);
  count_cell(counts.games, palette::muted);
  ImGui::TableNextColumn();
  label(percent_words(counts.won, counts.games), counts.won == 0 ? palette::muted : palette::good);
  count_cell(counts.wiped, palette::bad);
  count_cell(counts.lost, palette::ember);
  count_cell(counts.stuck, map_colors::teleport);
}

void show_outcomes(const PlaytestReport& report) {
  if (!begin_playtest_table("outcomes", {{"Bot", ""},
                                         {"Games", ""},
                                         {"Won", "Won without once being wiped out."},
                                         {"Died", "The whole party fell, which ends a bot's game."},
                                         {"Lost", "It came to an ending that is no win."},
                                         {"Stuck", "It found no way on. The list on the right says where."}}))
    return;
  for (const sim::BotKind bot : every<sim::BotKind>())
    show_outcome_row(name_of(bot), bot_habits[index_of(bot)], report.by_bot[bot]);
  show_outcome_row("all", "", report.all);
  ImGui::EndTable();
}

void show_game_length(const PlaytestReport& report) {
  if (report.winning_steps.empty()) return;
  const std::size_t middle = report.winning_steps.size() / 2;
  heading("The median win");
  label(fmt::format("Steps: {}    Fights: {}", report.winning_steps[middle], report.winning_fights[middle]));
}

void show_ending_counts(Workspace& workspace, const PlaytestReport& report) {
  if (report.endings.empty()) return;
  heading("Endings");
  for (std::size_t index = 0; index < report.endings.size(); ++index) {
    const EndingCount& ending = report.endings[index];
    const std::string words = fmt::format("{}  {}{}", percent_words(ending.games, report.all.games),
                                          ending.name, ending.is_won ? "" : " (lost)");
    if (link_row(index, words, ending.games == 0 ? palette::muted : palette::parchment) && ending.place)
      go_to(workspace, *ending.place);
  }
}

void show_floor_figures(const PlaytestReport& report, std::size_t& chosen) {
  if (!begin_playtest_table("floors",
                            {{"Floor", "Click one to see its map."},
                             {"Came", "The parties that came to it."},
                             {"Party level", "As they first came: the mean, then the least and the most."},
                             {"Died", "The parties that were wiped out on it."}}))
    return;
  for (std::size_t index = 0; index < report.floors.size(); ++index) {
    const FloorReport& floor = report.floors[index];
    ImGui::TableNextColumn();
    if (ImGui::Selectable(std::to_string(index + 1).c_str(), index == chosen,
                          ImGuiSelectableFlags_SpanAllColumns))
      chosen = index;
    count_cell(floor.arrivals, palette::parchment);
    ImGui::TableNextColumn();
    if (floor.arrivals > 0) {
      label(level_words((floor.level_sum + floor.arrivals / 2) / floor.arrivals));
    }
    if (floor.least_level != floor.most_level) {
      ImGui::SameLine();
      label(fmt::format("{} to {}", level_words(floor.least_level), level_words(floor.most_level)),
            palette::muted);
    }
    count_cell(floor.deaths.wipes, palette::bad);
  }
  ImGui::EndTable();
}

void show_playtest_controls(Workspace& workspace, Playtest& playtest) {
  const Workbench& workbench = workspace.workbench;
  const int played = playtest.report().all.games;
  if (playtest.is_running()) {
    ImGui::ProgressBar(static_cast<float>(played) / static_cast<float>(playtest.games()), {-em(4.6F), 0},
                       fmt::format("{} of {} games", played, playtest.games()).c_str());
    ImGui::SameLine();
    if (button("Cancel", "Stop, and keep the games that have ended.")) playtest.cancel();
  } else if (bright_button(fmt::format("Play it {} times", games_in_a_playtest).c_str(), -1)) {
    start_playtest(workspace);
  }
  const Verdict* verdict = workspace.state<AdventureCheck>().latest();
  if (playtest.adventure() == nullptr) {
    paragraph(
        "Three kinds of bot play the whole adventure, while you go on working. You will see how often they "
        "win, how strong they are on each floor, where they die, and what none of them finds.",
        palette::muted);
  } else if (playtest.is_out_of_date(workbench.assets().world, workbench.work().adventure)) {
    paragraph("Out of date: the adventure has changed since these games.", palette::ember);
  } else if (!playtest.report().error.empty()) {
    paragraph("It cannot be played. " + playtest.report().error, palette::bad);
  } else if (!playtest.is_running() && playtest.report().all.games < playtest.games()) {
    paragraph(fmt::format("Cancelled after {}.", counted(playtest.report().all.games, "game")),
              palette::ember);
  }
  if (verdict != nullptr && !verdict->faults.empty())
    paragraph("The check has found faults, so expect parties to get stuck.", palette::muted);
}

void show_playtest_notes(Workspace& workspace, const char* title, const std::vector<PlaytestNote>& notes,
                         Color color) {
  heading(title);
  ImGui::PushID(title);
  for (std::size_t index = 0; index < std::min(notes.size(), most_notes_listed); ++index) {
    if (link_row(index, notes[index].words, color) && notes[index].place)
      go_to(workspace, *notes[index].place);
  }
  ImGui::PopID();
  if (notes.size() > most_notes_listed)
    label(fmt::format("and {} more", notes.size() - most_notes_listed), palette::muted);
}

void show_playtest_lists(Workspace& workspace, const PlaytestReport& report) {
  if (!report.stuck.empty())
    show_playtest_notes(workspace, "Where parties got stuck", report.stuck, palette::ember);
  show_playtest_notes(workspace, "What none of them found", report.unfound, palette::parchment);
  if (report.unfound.empty()) paragraph("Between them, they found everything.", palette::muted);
}

void show_floor_deaths(const PlaytestReport& report, std::size_t& index) {
  if (button("<", "The floor above.", index > 0)) --index;
  ImGui::SameLine();
  label(fmt::format("Floor {}", index + 1), palette::gold);
  ImGui::SameLine();
  if (button(">", "The floor below.", index + 1 < report.floors.size())) ++index;
  const FloorReport& floor = report.floors[index];
  for (const auto& [words, color] : {std::pair{"party died", palette::bad},
                                     {"hero fell", palette::ember},
                                     {"stuck", map_colors::teleport},
                                     {"never seen", palette::magic}}) {
    ImGui::SameLine(0, em(1));
    label(words, color);
  }
  paragraph(floor.deaths.wipes == 0 ? "No party died here." : "Wiped out by: " + killers_words(floor.deaths));
}

}  // namespace

void show_playtest_page(const PanelContext& frame, Rect place) {
  Workspace& workspace = frame.workspace;
  auto& playtest = workspace.state<Playtest>();
  const PlaytestReport& report = playtest.report();
  std::size_t& floor = workspace.state<PlaytestView>().floor;
  pane("playtest figures", place.cut_left(em(22)), Pane::scrolling, [&] {
    show_playtest_controls(workspace, playtest);
    if (report.all.games == 0) return;
    floor = std::min(floor, report.floors.size() - 1);
    show_outcomes(report);
    show_game_length(report);
    show_ending_counts(workspace, report);
    show_floor_figures(report, floor);
  });
  if (report.all.games == 0) {
    pane("playtest blank", place, Pane::scrolling, [] {});
    return;
  }
  pane("playtest lists", place.cut_right(em(21)), Pane::scrolling,
       [&] { show_playtest_lists(workspace, report); });
  pane("playtest deaths", place.cut_top(em(5)), Pane::scrolling, [&] { show_floor_deaths(report, floor); });
  if (playtest.adventure()->floors[floor].design == nullptr) {
    pane("playtest blank", place, Pane::scrolling, [] {
      paragraph("This floor is generated afresh for each game, so it has no map.", palette::muted);
    });
    return;
  }
  pane("playtest map", place, Pane::bare, [&] { show_playtest_map(frame, playtest, floor, place); });
}

}  // namespace delvewick::designer
