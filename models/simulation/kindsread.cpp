#include "simulation/kindsread.h"

#include "scheduler/plugins/plugins.h"

#include <algorithm>

namespace claimboard::engine {

bool isWatched(const api::ApiKind& kind)
{
    return kind.sync == api::ApiKind::Sync::Watched ||
           std::ranges::any_of(defaultProfile(), [&](const PluginInfo& plugin) {
               return std::ranges::count(plugin.reads, kind.name, &KindRead::kind) > 0;
           });
}

} // namespace claimboard::engine
