#include "ui/forms/forms.h"

#include "cluster/cluster.h"
#include "ui/forms/claimform.h"
#include "ui/forms/classform.h"
#include "ui/forms/likedevicedialog.h"
#include "ui/forms/workloaddialogs.h"
#include "ui/shell/registry.h"
#include "views/forms/workloads.h"

namespace claimboard::ui {

namespace {

template <typename KindForm>
Form* makeManifestForm(Context& /*context*/, views::DraftSession& session, const Value& manifest)
{
    return views::FormDraft::canHold(manifest) ? new KindForm(session, manifest) : nullptr;
}

template <typename Dialog, typename Subject>
void openDraftDialog(Context& context, cluster::Cluster& cluster, const Subject& subject)
{
    (new Dialog(context, cluster, subject))->open();
}

} // namespace

void registerForms(Registry& registry)
{
    namespace kind = api::kind;
    for (const api::GroupKind source : {kind::ResourceClaim, kind::ResourceClaimTemplate}) {
        registry.editors[source].form = makeManifestForm<ClaimForm>;
        registry.objectActions.push_back({source,
                                          UseInWorkloadDialog::tr("Use in a Workload"),
                                          openDraftDialog<UseInWorkloadDialog, api::ObjectRef>,
                                          {},
                                          views::canUseInWorkload});
    }
    registry.editors[kind::DeviceClass].form = makeManifestForm<ClassForm>;
    registry.editors[kind::DeviceClass].sidePanel = [](Context& /*context*/, views::DraftSession& session) {
        return ClassForm::matchingDevices(session);
    };
    for (const api::GroupKind workload :
         {kind::Pod, kind::Deployment, kind::StatefulSet, kind::DaemonSet, kind::CronJob}) {
        registry.objectActions.push_back({workload,
                                          MoveToDraDialog::tr("Move to DRA"),
                                          openDraftDialog<MoveToDraDialog, api::ObjectRef>,
                                          {},
                                          views::canMoveToDra});
    }
    registry.deviceActions.push_back(
        {LikeDeviceDialog::tr("Claim a Device Like This One"), openDraftDialog<LikeDeviceDialog, api::DeviceId>});
}

} // namespace claimboard::ui
