#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/ui/widgets.h"
#include "game/rules/queries/tactics.h"
#include "game/scenes/combat/round_preview.h"
#include "game/scenes/context/view_context.h"
#include "game/scenes/hud/party_cards.h"

namespace delvewick::scenes {

/// A round's orders as they are being given, hero by hero. Nothing reaches the rules until all are
/// in, so any of it can be taken back.
class OrderMenu {
 public:
  struct MenuEntry {
    ui::Choice choice;
    /// The rank that it is aimed at, and its odds there.
    std::optional<int> rank;
    std::string odds;
    /// The hero whom it is aimed at.
    std::optional<int> ally;
    /// The button that picks it at once.
    std::optional<Action> shortcut;
    /// The number key that picks it, counting from 0.
    std::optional<int> number;
    /// What it would order, or suggest as the order if a target is still to be chosen.
    std::optional<game::Order> order;
  };

  explicit OrderMenu(const ViewContext& context) : context_{&context} {}

  void start();
  bool is_complete() const;
  const std::vector<game::Order>& orders() const { return orders_; }
  /// Whose order is being chosen.
  int hero() const { return static_cast<int>(orders_.size()); }
  bool is_choosing_whom_to_fight() const { return kind_ == game::OrderKind::fight; }

  /// What the entries answer, such as "Which spell?"; at the first step, the weapon in hand.
  std::string question() const;
  bool is_choosing_target() const { return untargeted_.has_value(); }
  bool is_at_first_step() const { return !kind_; }

  /// What can be chosen now. Choosing advances the menu.
  std::vector<MenuEntry> entries();
  /// The entry to start on, if it is usable.
  int suggested_entry() const;
  /// At the first step, orders an attack on the rank if the hero can make one.
  void attack(int rank);
  /// Undoes the last choice. Returns false if there is none.
  bool take_back();

  /// The orders given so far, with last round's for the rest.
  std::vector<game::Order> completed_from(std::span<const game::Order> last) const;
  /// "Guard", or "Mend: Ada", for each hero who has an order and can act on it.
  std::vector<OrderNote> notes_of(std::span<const game::Order> orders) const;

 private:
  game::Situation situation() const { return context_->campaign(); }
  OrderNote note_of(const game::Order& order) const;
  MenuEntry kind_entry(game::OrderKind kind);
  std::vector<MenuEntry> first_entries();
  MenuEntry skill_entry(const game::SkillId& id);
  /// Leads to the order's targets, and shows what it would do to the suggested one.
  MenuEntry untargeted_entry(const game::Order& order);
  std::vector<MenuEntry> spell_entries();
  std::vector<MenuEntry> item_entries();
  MenuEntry target_entry(const game::Order& order);
  /// The legal orders that differ from this one only in their target.
  std::vector<game::Order> retargeted(const game::Order& order) const;
  /// Which of those is most likely to be wanted.
  int suggested_among(const std::vector<game::Order>& legal) const;
  void choose_target_for(const game::Order& order);
  void give(const game::Order& order);
  void skip_heroes_who_cannot_act();

  const ViewContext* context_;
  std::vector<game::Order> orders_;
  std::optional<game::OrderKind> kind_;
  /// An order that lacks only its target.
  std::optional<game::Order> untargeted_;
  /// The rank that was last chosen, since heroes mostly strike the same one.
  std::optional<int> last_rank_;
  /// With the orders so far.
  std::optional<RoundPreview> preview_;
};

}  // namespace delvewick::scenes
