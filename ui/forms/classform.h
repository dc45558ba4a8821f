#pragma once

#include "ui/forms/manifestform.h"

namespace claimboard::ui {

/// The form of a DeviceClass.
class ClassForm : public ManifestForm
{
    Q_OBJECT

public:
    ClassForm(views::DraftSession& session, const Value& manifest);

    /// What stands beside it: the devices that the class, as it is being written, would select.
    static QWidget* matchingDevices(views::DraftSession& session);

private:
    void fillBody(QVBoxLayout& body) override;
};

} // namespace claimboard::ui
