// The one list of features. The rest of the shell knows none of them.

#include "ui/editor/drafting.h"
#include "ui/forms/forms.h"
#include "ui/insight/insight.h"
#include "ui/pages/detail/detailpage.h"
#include "ui/pages/detail/objectcards.h"
#include "ui/pages/list/listpage.h"
#include "ui/pages/objectcommands.h"
#include "ui/pages/settings/settingspages.h"
#include "ui/shell/help.h"
#include "ui/shell/registry.h"
#include "ui/shell/snapshotfiles.h"
#include "ui/stack/stack.h"

namespace claimboard::ui {

Registry allFeatures()
{
    Registry registry;
    registerLists(registry);
    registerDetailPage(registry);
    registerObjectCards(registry);
    registerObjectCommands(registry);
    registerEditor(registry);
    registerForms(registry);
    registerSettingsPages(registry);
    registerSnapshotFiles(registry);
    registerStack(registry);
    registerInsight(registry);
    registerHelp(registry);
    return registry;
}

} // namespace claimboard::ui
