// The one list of features. The rest of the shell knows none of them.

#include "ui/details/detailpage.h"
#include "ui/details/objectcards.h"
#include "ui/details/objectcommands.h"
#include "ui/devices/devicecards.h"
#include "ui/drafts/drafting.h"
#include "ui/forms/forms.h"
#include "ui/lists/listpage.h"
#include "ui/overview/overview.h"
#include "ui/settings/settingspages.h"
#include "ui/shell/help.h"
#include "ui/shell/registry.h"
#include "ui/shell/snapshotfiles.h"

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
