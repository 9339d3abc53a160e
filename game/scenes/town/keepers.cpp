#include "game/scenes/town/keepers.h"

#include "game/scenes/hud/story_notes.h"
#include "game/scenes/story/event_scene.h"

namespace delvewick::scenes {
namespace {

std::string interior_of(story::TownPlace place) { return fmt::format("screens/{}", name_of(place)); }

}  // namespace

game::KeeperView keeper_at(const ViewContext& context, story::TownPlace place) {
  constexpr auto faces = names("innkeeper", "shopkeeper", "priestess", "guildmaster");
  static_assert(faces.size() == count_of<story::TownPlace>);
  game::KeeperView keeper = game::keeper_of(context.campaign(), place).value_or(game::KeeperView{});
  if (keeper.name.empty()) {
    keeper.name = context.phrases("keeper", place);
    // The guild's own greeting is about recruits.
    keeper.greeting = place == story::TownPlace::guild ? context.phrases("welcome.guild")
                                                       : context.phrases("greeting", place);
  }
  if (keeper.picture.empty())
    keeper.picture = fmt::format("portraits/{}", faces[static_cast<std::size_t>(place)]);
  return keeper;
}

std::vector<std::string> services_at(const ViewContext& context, story::TownPlace place) {
  std::vector<std::string> lines;
  for (const story::TownService* service : game::open_services(context.campaign())) {
    if (service->place == place)
      lines.push_back(
          context.phrases("growth.entry", {{"name", service->name}, {"text", service->description}}));
  }
  return lines;
}

void draw_keeper(const ViewContext& context, const ui::Painter& painter, Rect area, story::TownPlace place) {
  const game::KeeperView keeper = keeper_at(context, place);
  Rect head = area.cut_top(104, 10);
  draw_framed(painter, head.cut_left(104, 14), keeper.picture);
  painter.label(head, keeper.name, ui::title_text.sized(22).in(palette::gold));
  painter.paragraph(area, keeper.greeting, ui::body_text);
}

void add_talk(PlayContext& context, Page& page, story::TownPlace place) {
  const game::KeeperView keeper = keeper_at(context, place);
  if (!keeper.can_talk) return;
  page.draw_details = [&context, place, others = std::move(page.draw_details),
                       own = std::ssize(page.choices)](const ui::Widgets& widgets, Rect area, int line) {
    line == own ? draw_keeper(context, widgets, area, place) : others(widgets, area, line);
  };
  page.choices.push_back(
      {.label = context.phrases("town.talk", {{"name", keeper.name}}),
       .action = [&context, place, id = keeper.id] { talk_to(context, id, interior_of(place)); },
       .icon = keeper.picture,
       .color = palette::gold});
}

void hear_news(PlayContext& context, story::TownPlace place) {
  if (const game::KeeperView keeper = keeper_at(context, place); keeper.has_news)
    talk_to(context, keeper.id, interior_of(place));
}

}  // namespace delvewick::scenes
