#pragma once

#include <memory>

namespace claimboard::api {
class Snapshot;
}

namespace claimboard::engine {
struct Inventory;
}

namespace claimboard::views {

/// The cluster around an object, for the columns that say more than the object does.
struct Surroundings {
    std::shared_ptr<const api::Snapshot> snapshot;
    std::shared_ptr<const engine::Inventory> inventory; ///< Null unless KindInfo::needsInventory.
};

} // namespace claimboard::views
