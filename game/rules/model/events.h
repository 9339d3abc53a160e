#pragma once

#include <vector>

#include "engine/core/one_of.h"
#include "engine/core/variants.h"
#include "game/rules/model/fight_events.h"
#include "game/rules/model/world_events.h"

namespace delvewick::game {

/// One thing that a command made happen. Heroes are named by their places as the command began, until a
/// HeroesSwapped. A wipe in Classic mode empties the party, so play events back against a copy of it.
struct Event
    : OneOf<Stepped, Turned, Spun, Teleported, Arrived, ReachedTown, LevelFailed, Noticed, DoorOpened,
            DoorClosed, DoorUnlocked, FoundLocked, FoundOneWay, DoorForced, SecretFound, KeyTaken,
            SwitchThrown, TriggerWorked, TriggerSpoke, MechanismWorked, InscriptionRead, TrapFound,
            TrapSprung, TrapAvoided, TrapDisarmed, HazardMet, PartyHeld, Drank, GroupAlerted, StalkerActed,
            PursuerActed, FloorChanged, Camped, LightLit, LightFading, LightDied, Blessed, BlessingEnded,
            ChestFound, ChestInspected, ChestOpened, GoldGained, ItemMoved, ItemIdentified, Equipped,
            Unequipped, Traded, TraderGreeted, ServiceUsed, RosterChanged, HeroesSwapped, ExperienceGained,
            LevelGained, PartyWiped, GameEnded, FightBegan, RoundBegan, FightEnded, Attacked, SpellCast,
            ItemUsed, AbilityUsed, Acted, FoesJoined, Damaged, Healed, SpellPointsChanged, StatusGained,
            StatusLost, Boosted, ResistanceGained, EffectResisted, GearChanged, Stolen, ExperienceDrained,
            AttributeRaised, HealingStopped, SkillUsed, WoundUp, Interrupted, RankShifted, Reacted, Absorbed,
            LifeChanged, TalentTaken, RelicsOffered, RelicTaken, PuzzleChanged, Slid, SentinelMoved,
            PageShown, ChoiceMade, EventClosed, Remarked, JournalChanged, GaveUp> {
  using OneOf::OneOf;
};

using Events = std::vector<Event>;

}  // namespace delvewick::game
