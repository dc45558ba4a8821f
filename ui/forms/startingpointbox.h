#pragma once

#include "api/meta/object.h"
#include "ui/forms/choicebox.h"
#include "views/forms/startingpoints.h"

namespace claimboard::views {
class ClaimDraft;
}

namespace claimboard::ui {

class ManifestForm;

/// Replaces a claim's devices with a starting point made from the cluster, or with another claim's.
///
/// Its first entry brings back what the user had last written themselves.
class StartingPointBox : public ChoiceBox
{
    Q_OBJECT

public:
    StartingPointBox(ManifestForm& form, views::ClaimDraft& claim);

signals:
    /// With an empty message once that is no longer so.
    void failed(const QString& message);

private:
    void offer();
    void take();
    void apply(const Value& devices);

    ManifestForm& m_form;
    views::ClaimDraft& m_claim;
    std::vector<views::StartingPoint> m_points;
    std::vector<api::ObjectRef> m_sources;
    Value m_own;
    Value m_applied;
};

} // namespace claimboard::ui
