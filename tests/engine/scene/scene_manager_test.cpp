#include "engine/scene/scene_manager.h"

#include <gmock/gmock.h>

namespace delvewick::scene {
namespace {

using EventLog = std::vector<std::string>;

// Writes what happens to it in the shared model, and closes itself on any input.
class LoggingScene : public Scene {
 public:
  LoggingScene(SceneManager<EventLog>& manager, std::string name)
      : manager_{&manager}, name_{std::move(name)} {}
  ~LoggingScene() override { note("closed"); }

  void handle(const platform::Input&) override {
    manager_->pop();
    note("heard");
  }
  void draw(platform::Canvas&) override {}
  void resume() override { note("resumed"); }
  void suspend() override { note("suspended"); }

 private:
  void note(const std::string& what) { manager_->model().push_back(name_ + ' ' + what); }

  SceneManager<EventLog>* manager_;
  std::string name_;
};

TEST(SceneManager, OnlyTheTopSceneGetsInputAndItMayCloseItself) {
  SceneManager<EventLog> manager;
  manager.push(std::make_unique<LoggingScene>(manager, "dungeon"));
  manager.settle();
  manager.push(std::make_unique<LoggingScene>(manager, "map"));
  manager.handle(platform::Exposed{});
  EXPECT_THAT(manager.model(), testing::ElementsAre("dungeon resumed", "dungeon suspended", "map resumed",
                                                    "map heard", "map closed", "dungeon resumed"));
}

TEST(SceneManager, RestartingClosesEverySceneAndKeepsTheModel) {
  SceneManager<EventLog> manager;
  manager.push(std::make_unique<LoggingScene>(manager, "town"));
  manager.push(std::make_unique<LoggingScene>(manager, "shop"));
  manager.restart(std::make_unique<LoggingScene>(manager, "title"));
  manager.settle();
  EXPECT_THAT(manager.model(),
              testing::ElementsAre("town suspended", "shop closed", "town closed", "title resumed"));
  manager.quit();
  manager.settle();
  EXPECT_EQ(manager.top(), nullptr);
}

}  // namespace
}  // namespace delvewick::scene
