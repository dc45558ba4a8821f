#include "ui/settings/settingspages.h"

#include "ui/settings/appearancepage.h"
#include "ui/settings/clusterspage.h"
#include "ui/settings/menusettingspage.h"
#include "ui/shell/registry.h"
#include "views/kinds/route.h"

namespace claimboard::ui {

void registerSettingsPages(Registry& registry)
{
    registry.pages[views::page::settings] = [](Context& context) { return new MenuSettingsPage(context); };
    registry.pages[views::page::clusters] = [](Context& context) { return new ClustersPage(context); };
    registry.pages[views::page::appearance] = [](Context& context) { return new AppearancePage(context); };
}

} // namespace claimboard::ui
