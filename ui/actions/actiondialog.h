#pragma once

#include "ui/widgets/confirmdialog.h"
#include "views/actions/rehearsal.h"
#include "views/background/livejob.h"

#include <set>

class QCheckBox;

namespace claimboard::ui {

class Banner;
class ContentCard;
class Context;

/// The confirmation of an action, with its rehearsal kept current. It cannot be accepted before that shows.
class ActionDialog : public ConfirmDialog
{
    Q_OBJECT

public:
    /// `manifest` is the target, whole.
    ActionDialog(Context& context, cluster::Cluster& cluster, const views::Action& action, Value manifest);

    /// With the count that the user has chosen.
    const views::Action& action() const { return m_action; }
    /// The UIDs of the pods whose work the user has agreed to lose.
    const std::set<std::string>& agreedPods() const { return m_rehearsal.podsLosingWork; }

private:
    void addCountInput();
    void rehearse();
    void present(views::Rehearsal rehearsal);
    void updateButton();
    QString missingPermission() const;

    Context& m_context;
    cluster::Cluster& m_cluster;
    views::Action m_action;
    Value m_manifest;
    views::Rehearsal m_rehearsal;
    Banner* m_verdict;
    Banner* m_warnings;
    Banner* m_refusal;
    QVBoxLayout* m_cardColumn;
    std::vector<ContentCard*> m_cards;
    QCheckBox* m_consent;
    views::LiveJob m_job;
};

} // namespace claimboard::ui
