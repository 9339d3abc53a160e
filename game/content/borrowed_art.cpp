#include "game/content/borrowed_art.h"

namespace delvewick::game {
namespace {

/// The lender may borrow too, even from the borrower.
template <class Kind>
std::vector<std::string> lenders_of(const Kind& kind, const Table<Kind>& table) {
  constexpr std::size_t longest_chain = 4;
  std::vector<std::string> lenders;
  for (const Kind* next = &kind; next != nullptr && !next->art.empty() && lenders.size() < longest_chain;
       next = table.find({next->art}))
    lenders.push_back(next->art);
  return lenders;
}

}  // namespace

void add_borrowed_art(SearchPath& files, const Content& content) {
  for (const MonsterKind& kind : content.monsters) {
    for (const std::string& lender : lenders_of(kind, content.monsters)) {
      for (const char* pose : {"idle", "attack", "hurt"}) {
        files.add_stand_in(fmt::format("art/monsters/{}_{}.png", kind.id.name, pose),
                           fmt::format("art/monsters/{}_{}.png", lender, pose));
      }
      files.add_stand_in(fmt::format("sound/effects/call_{}.ogg", kind.id.name),
                         fmt::format("sound/effects/call_{}.ogg", lender));
    }
  }
  for (const ItemKind& kind : content.items) {
    for (const std::string& lender : lenders_of(kind, content.items)) {
      const bool is_path = lender.find('/') != std::string::npos;
      files.add_stand_in(fmt::format("art/icons/items/{}.png", kind.id.name),
                         fmt::format("art/{}{}.png", is_path ? "" : "icons/items/", lender));
    }
  }
}

}  // namespace delvewick::game
