#pragma once

#include "ui/forms/manifestform.h"

namespace claimboard::ui {

/// The form of a ComputeDomain with one channel.
class DomainForm : public ManifestForm
{
    Q_OBJECT

public:
    DomainForm(views::DraftSession& session, const Value& manifest);

    /// What stands beside it: what a pod must say to join the domain, and the preview of any that come with it.
    static QWidget* usage(views::DraftSession& session);

private:
    void fillBody(QVBoxLayout& body) override;
};

} // namespace claimboard::ui
