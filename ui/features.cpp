#include "ui/features.h"

#include "ui/actions/actioncommands.h"
#include "ui/computedomains/computedomains.h"
#include "ui/details/detailpage.h"
#include "ui/details/objectcards.h"
#include "ui/details/objectcommands.h"
#include "ui/devices/devicecards.h"
#include "ui/diagnosis/diagnosiscard.h"
#include "ui/drafts/drafts.h"
#include "ui/extendedresources/extendedresources.h"
#include "ui/finder/finderdialog.h"
#include "ui/forms/forms.h"
#include "ui/gpucluster/gpucluster.h"
#include "ui/lists/allresourcespage.h"
#include "ui/lists/listpage.h"
#include "ui/logs/logpage.h"
#include "ui/overview/overview.h"
#include "ui/podgroups/podgroups.h"
#include "ui/pools/poolstatuspage.h"
#include "ui/queue/queuepage.h"
#include "ui/readiness/readiness.h"
#include "ui/settings/settingspages.h"
#include "ui/shell/help.h"
#include "ui/shell/snapshotfiles.h"
#include "ui/taints/taintrules.h"
#include "ui/usage/usagepage.h"
#include "ui/whatif/whatifpage.h"

namespace claimboard::ui {

Registry allFeatures()
{
    Registry registry;
    registerLists(registry);
    registerAllResources(registry);
    registerDetailPage(registry);
    registerObjectCards(registry);
    registerObjectCommands(registry);
    registerLogs(registry);
    registerActions(registry);
    registerDrafts(registry);
    registerReadiness(registry);
    registerForms(registry);
    registerSettingsPages(registry);
    registerSnapshotFiles(registry);
    registerDeviceCards(registry);
    registerPodGroups(registry);
    registerComputeDomains(registry);
    registerPoolStatus(registry);
    registerTaintRules(registry);
    registerExtendedResources(registry);
    registerGpuCluster(registry);
    registerOverview(registry);
    registerQueue(registry);
    registerWhatIf(registry);
    registerDiagnosis(registry);
    registerUsage(registry);
    registerFinder(registry);
    registerHelp(registry);
    return registry;
}

} // namespace claimboard::ui
