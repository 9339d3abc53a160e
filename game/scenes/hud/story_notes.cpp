#include "game/scenes/hud/story_notes.h"

#include <algorithm>

#include "game/rules/queries/journal.h"
#include "game/scenes/hud/banner.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

constexpr std::size_t max_waiting_asides = 4;

double reading_time(const Aside& aside) { return 4 + 0.05 * static_cast<double>(aside.text.size()); }

std::optional<std::string> icon_of_outcome(const Narrator& narrator, const game::Event& event) {
  using namespace game;
  if (is<JournalChanged>(event)) return "icons/items/scroll_of_mapping";
  if (is<ChoiceMade, GaveUp, Damaged, Healed, SpellPointsChanged, StatusGained, StatusLost, LifeChanged,
         AttributeRaised, GearChanged, Blessed, RelicsOffered, TrapSprung, Noticed>(event))
    return "";
  return icon_of_reward(narrator, event);
}

bool is_poison_at_work(const Narrator& narrator, const game::Event& event) {
  const auto* wound = event.find<game::Damaged>();
  const auto* hero = wound ? std::get_if<game::HeroRef>(&wound->target) : nullptr;
  return hero != nullptr && hero->index < std::ssize(narrator.heroes) &&
         narrator.heroes[hero->index].statuses.has(game::SpecialRule::saps);
}

std::string picture_of_speaker(const Narrator& narrator, const game::Remarked& remark) {
  if (remark.hero && *remark.hero < std::ssize(narrator.heroes))
    return portrait_of(narrator.heroes[*remark.hero]);
  const auto& speakers = narrator.content.story->speakers;
  const auto speaker = std::ranges::find(speakers, remark.speaker, &story::Speaker::name);
  return speaker == speakers.end() ? "" : speaker->picture;
}

}  // namespace

void add_story_notes(HudState& hud, const Narrator& narrator, const game::Event& event, bool event_is_open) {
  if (const auto* remark = event.find<game::Remarked>();
      remark != nullptr && hud.asides.size() < max_waiting_asides)
    hud.asides.push_back({remark->speaker, picture_of_speaker(narrator, *remark), remark->text});
  if (is<game::ReachedTown>(event)) hud.asides.clear();
  // The wounds of a fight are not the doing of the page that follows it.
  if (is<game::FightEnded>(event)) hud.outcomes.clear();
  const auto icon = event_is_open ? icon_of_outcome(narrator, event) : std::nullopt;
  // The turn that opened the event is not its doing either.
  if (!icon || (hud.outcomes.empty() && is_poison_at_work(narrator, event))) return;
  for (Message& message : narrate(narrator, event)) {
    // Two entries in the journal need only one notice.
    const auto is_same = [&](const Banner::Line& line) { return line.message.text == message.text; };
    if (!is<game::JournalChanged>(event) || std::ranges::none_of(hud.outcomes, is_same))
      hud.outcomes.push_back({*icon, std::move(message)});
  }
}

std::string next_aim(const ViewContext& context) {
  if (std::string aim = game::journal_of(context.campaign()).aim; !aim.empty()) return aim;
  return context.phrases(context.state().party.has_goal ? "journal.climb" : "journal.descend");
}

Aside reminder(const ViewContext& context) {
  const std::vector<game::QuestView> quests = game::journal_of(context.campaign()).quests;
  const auto open =
      static_cast<int>(std::ranges::count(quests, game::QuestStatus::open, &game::QuestView::status));
  return {
      context.phrases("journal.next"), "",
      joined({next_aim(context), open > 0 ? context.phrases("journal.open_quests", {{"count", open}}) : ""},
             "\n")};
}

void update_asides(std::vector<Aside>& asides, double seconds) {
  if (asides.empty()) return;
  asides.front().age += seconds;
  if (asides.front().age >= reading_time(asides.front())) asides.erase(asides.begin());
}

void draw_aside(const ui::Painter& painter, Rect area, const Aside& aside) {
  constexpr ui::TextStyle style = ui::body_text.sized(17);
  const float head = aside.picture.empty() ? 24 : 44;
  const float head_room = aside.name.empty() ? 0 : head + 6;
  const auto lines = static_cast<float>(painter.lines_of(aside.text, area.width - 28, style).size());
  area.height = std::min(area.height, head_room + lines * painter.line_height(style) + 24);
  painter.panel(area);
  Rect inside = area.inset(14, 11);
  if (!aside.name.empty()) {
    Rect heading = inside.cut_top(head, 6);
    if (!aside.picture.empty()) draw_framed(painter, heading.cut_left(head, 10), aside.picture);
    painter.label(heading, aside.name, ui::strong_text.in(palette::gold));
  }
  painter.paragraph(inside, aside.text, style);
}

void draw_framed(const ui::Painter& painter, Rect area, std::string_view picture) {
  platform::Canvas& canvas = painter.canvas();
  canvas.fill(area, palette::ink);
  canvas.ellipse(area, rgb(0x5a4a44), palette::ink);
  // A portrait fills its frame, but a cut-out needs air round it.
  painter.picture(picture.starts_with("portraits/") ? area : area.inset(area.width / 16), picture);
  canvas.outline(area, palette::bronze, 1.5F);
}

}  // namespace delvewick::scenes
