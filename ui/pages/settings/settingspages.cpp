#include "ui/pages/settings/settingspages.h"

#include "ui/pages/settings/appearancepage.h"
#include "ui/pages/settings/clusterspage.h"
#include "ui/pages/settings/menusettingspage.h"
#include "ui/shell/registry.h"
#include "views/route.h"

namespace claimboard::ui {

void registerSettingsPages(Registry& registry)
{
    registry.pages[views::page::settings] = [](Context& context) { return new MenuSettingsPage(context); };
    registry.pages[views::page::clusters] = [](Context& context) { return new ClustersPage(context); };
    registry.pages[views::page::appearance] = [](Context& context) { return new AppearancePage(context); };
}

} // namespace claimboard::ui
