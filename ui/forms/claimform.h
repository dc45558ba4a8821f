#pragma once

#include "ui/forms/manifestform.h"
#include "views/forms/claimdraft.h"

namespace claimboard::ui {

/// The form of a ResourceClaim or a ResourceClaimTemplate.
class ClaimForm : public ManifestForm
{
    Q_OBJECT

public:
    ClaimForm(views::DraftSession& session, const Value& manifest);

private:
    void fillBody(QVBoxLayout& body) override;
    QWidget* constraintRow(const FieldPath& constraint);
    /// Picks the requests that a constraint or a config is for.
    ChoiceBox* requestsInput(const FieldPath& names);
    QLayout* links();
    bool isTemplate();

    views::ClaimDraft m_claim;
};

} // namespace claimboard::ui
