#include "game/scenes/story/journal_page.h"

#include <algorithm>

#include "game/rules/queries/journal.h"
#include "game/scenes/hud/story_notes.h"
#include "game/scenes/screen/page.h"

namespace delvewick::scenes {
namespace {

enum JournalTab : std::uint8_t { quest_tab, clue_tab, story_tab };

std::string name_of_depth(const Phrases& phrases, int depth) {
  return depth == game::town_depth ? phrases("journal.town") : phrases("journal.depth", {{"depth", depth}});
}

std::string state_of_quest(const Phrases& phrases, const game::QuestView& quest) {
  if (quest.status == game::QuestStatus::finished) return phrases("journal.finished");
  if (quest.status == game::QuestStatus::closed) return phrases("journal.closed");
  return quest.depth ? name_of_depth(phrases, *quest.depth) : "";
}

std::string directions_to(const ViewContext& context, const game::QuestView& quest) {
  if (quest.status != game::QuestStatus::open || !quest.depth || *quest.depth == game::town_depth) return {};
  return context.phrases(
      *quest.depth == context.state().depth ? "journal.marked_here" : "journal.marked_there",
      {{"depth", *quest.depth}});
}

void list_quests(const ViewContext& context, const std::vector<game::QuestView>& quests, Page& page) {
  page.empty_text = context.phrases("journal.no_quests");
  page.list_share = 0.42F;
  for (const game::QuestView& quest : quests) {
    page.choices.push_back(
        {.label = quest.name,
         .detail = state_of_quest(context.phrases, quest),
         .color = quest.status == game::QuestStatus::open ? palette::parchment : palette::muted});
  }
  page.draw_details = [&context, &quests](const ui::Widgets& widgets, Rect area, int line) {
    const game::QuestView& quest = quests[line];
    widgets.label(area.cut_top(34, 10), quest.name, ui::title_text.sized(22).in(palette::gold));
    area.cut_top(widgets.paragraph(Rect{area}.cut_top(area.height - 70), quest.text, ui::body_text.sized(20)),
                 14);
    widgets.paragraph(area, directions_to(context, quest), ui::strong_text.sized(16).in(palette::muted));
  };
}

void list_entries(const Phrases& phrases, std::vector<game::EntryView> entries, story::EntryKind kind,
                  Page& page) {
  std::erase_if(entries, [&](const game::EntryView& entry) { return entry.kind != kind; });
  page.empty_text = phrases(kind == story::EntryKind::clue ? "journal.no_clues" : "journal.no_story");
  if (entries.empty()) return;
  const std::string group = fmt::format("entry/{}", name_of(kind));
  const int count = static_cast<int>(entries.size());
  page.first_focus = {group, count - 1};
  page.body = [&phrases, group, count, shown = std::move(entries)](const ui::Widgets& widgets, Rect area) {
    constexpr ui::TextStyle style = ui::body_text;
    constexpr float margin = 124;
    // Every row is as tall as the longest entry needs.
    std::size_t most_lines = 2;
    const auto lines_in = [&](const game::EntryView& entry) {
      return widgets.lines_of(entry.text, area.width - margin - 40, style).size();
    };
    for (const game::EntryView& entry : shown) most_lines = std::max(most_lines, lines_in(entry));
    const float line = widgets.line_height(style);
    widgets.rows(group, area, count, line * static_cast<float>(most_lines) + 14, [&](int index, Rect row) {
      if (widgets.controls().add({.id = {group, index}, .area = row})) {
        widgets.highlight(row, false);
        widgets.canvas().fill(Rect{row}.cut_left(3), palette::gold);
      }
      widgets.label(row.cut_left(margin).inset(14, 0), name_of_depth(phrases, shown[index].depth),
                    ui::heading_text);
      row.cut_right(24);
      widgets.paragraph(row.centred(row.width, line * static_cast<float>(lines_in(shown[index]))),
                        shown[index].text, style);
    });
  };
}

}  // namespace

void open_journal(ScreenContext& context) {
  game::Journal journal = game::journal_of(context.campaign());
  const int first_tab = journal.quests.empty() && !journal.entries.empty() ? story_tab : quest_tab;
  open_page(
      context,
      [&context, aim = next_aim(context), known = std::move(journal)](int tab) {
        const Phrases& phrases = context.phrases;
        Page page{.title = phrases("action.journal"),
                  .tabs = {phrases("journal.quests"), phrases("journal.clues"), phrases("journal.story")},
                  .toggle = Action::journal,
                  .lead = std::pair{phrases("journal.next"), aim}};
        if (tab == quest_tab) {
          list_quests(context, known.quests, page);
        } else {
          list_entries(phrases, known.entries,
                       tab == clue_tab ? story::EntryKind::clue : story::EntryKind::story, page);
        }
        return page;
      },
      first_tab);
}

}  // namespace delvewick::scenes
