// The one list of features. The rest of the shell knows none of them.

#include "ui/shell/registry.h"

namespace claimboard::ui {

Registry allFeatures()
{
    Registry registry;
    return registry;
}

} // namespace claimboard::ui
