#include "ui/forms/likedevicedialog.h"

#include "authoring/names.h"
#include "base/text.h"
#include "cluster/cluster.h"
#include "ui/forms/choicebox.h"
#include "ui/shell/context.h"
#include "ui/widgets/field.h"
#include "views/clusters/namespaces.h"
#include "views/forms/claimdraft.h"
#include "views/forms/startingpoints.h"
#include "views/forms/workloads.h"

namespace claimboard::ui {

LikeDeviceDialog::LikeDeviceDialog(Context& context, cluster::Cluster& cluster, const api::DeviceId& device)
    : DraftDialog(context, cluster, tr("Claim a device like %1").arg(toQString(device.name)),
                  tr("The claim asks for the same class, model and memory, on any node."))
    , m_device(device)
    , m_namespace(new ChoiceBox(ChoiceBox::Entry::PickOrType))
{
    Choices namespaces;
    for (const auto& entry : cluster.snapshot()->table(api::kind::Namespace))
        namespaces.push_back({toQString(entry.first.name)});
    m_namespace->setChoices(std::move(namespaces));
    m_namespace->setValue(toQString(views::namespaceForNewObject(context.settings(), *cluster.snapshot())));

    auto* namespaceField = new Field(tr("Namespace"), m_namespace);
    setFields({namespaceField});
    connect(m_namespace, &ChoiceBox::chosen, this, [this, namespaceField] {
        namespaceField->setError(api::checkDnsLabel(m_namespace->value().toStdString()));
        setComplete(namespaceField->error().isEmpty());
    });
}

void LikeDeviceDialog::proceed()
{
    m_job.run([snapshot = cluster().snapshot(),
               id = m_device](const std::stop_token&) { return views::devicesLike(*snapshot, id); },
              [this, ns = Atom(m_namespace->value().toStdString())](const Result<Value>& devices) {
                  if (!devices) {
                      showError(devices.error());
                      return;
                  }
                  views::FormDraft claim(views::blankManifest(cluster(), api::kind::ResourceClaim, ns));
                  views::ClaimDraft(claim).setDevices(*devices);
                  finish(views::draftOf(claim.manifest()), DraftView::Form);
              });
}

} // namespace claimboard::ui
