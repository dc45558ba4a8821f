#pragma once

#include "manifest/fieldpath.h"
#include "ui/widgets/card.h"

namespace claimboard::views {
class ClaimDraft;
}

namespace claimboard::ui {

class ManifestForm;

/// One request of a claim: its name, class and count, and only what more the user has asked for.
class RequestCard : public Card
{
    Q_OBJECT

public:
    RequestCard(ManifestForm& form, views::ClaimDraft& claim, FieldPath request);

private:
    void addFallback(const FieldPath& alternative, int rank);
    /// `name` begins its first row, and `controls` end it.
    void addAlternative(const FieldPath& alternative, QWidget* name, QWidget* controls, bool isLast);
    QWidget* nameField(const QString& caption, const FieldPath& named);
    QWidget* classField(const FieldPath& alternative);
    QWidget* countField(const FieldPath& alternative);
    QWidget* tolerationRow(const FieldPath& alternative, const FieldPath& toleration);
    QWidget* derivedAttributeRow(const FieldPath& derived);
    QWidget* adminAccessRow(const FieldPath& adminAccess);
    QWidget* moreLink(const FieldPath& alternative);

    ManifestForm& m_form;
    views::ClaimDraft& m_claim;
    FieldPath m_request;
};

} // namespace claimboard::ui
