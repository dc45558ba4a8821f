#pragma once

#include "api/resource/claim.h"
#include "ui/forms/draftdialog.h"
#include "views/background/latestjob.h"

namespace claimboard::ui {

class ChoiceBox;

/// Begins a claim for a device like one that is published.
class LikeDeviceDialog : public DraftDialog
{
    Q_OBJECT

public:
    LikeDeviceDialog(Context& context, cluster::Cluster& cluster, const api::DeviceId& device);

private:
    void proceed() override;

    api::DeviceId m_device;
    ChoiceBox* m_namespace;
    views::LatestJob m_job;
};

} // namespace claimboard::ui
