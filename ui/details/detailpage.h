#pragma once

#include "ui/shell/page.h"
#include "views/details/subject.h"

class QHBoxLayout;

namespace claimboard::ui {

class EmptyState;
struct ObjectCommand;
struct Registry;

/// The page of one object: its state and commands, and the cards that are registered for its kind.
/// The cards exist only while the object does, so that none of them meets a null Subject::object().
class DetailPage : public Page
{
    Q_OBJECT

public:
    DetailPage(Context& context, cluster::Cluster& cluster, const api::ObjectRef& ref);

private:
    void addTrail();
    void refresh();
    void refreshCommands();
    std::vector<ObjectCommand> commands() const;
    void addCards();
    void explainAbsence();

    views::Subject m_subject;
    QHBoxLayout* m_commandRow;
    QStringList m_commandTexts;
    QVBoxLayout* m_content;
    EmptyState* m_absence;
    std::unique_ptr<QWidget> m_cards;
    bool m_hasExisted = false;
};

void registerDetailPage(Registry& registry);

} // namespace claimboard::ui
