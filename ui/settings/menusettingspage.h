#pragma once

#include "ui/shell/page.h"
#include "views/clusters/menu.h"

#include <QHash>

class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace claimboard::ui {

/// A checkable copy of the resource tree. Nothing changes until Save.
class MenuSettingsPage : public Page
{
    Q_OBJECT

public:
    explicit MenuSettingsPage(Context& context);

    Departure departure() override;

private:
    void load();
    void addItems(QTreeWidgetItem* parent, const std::vector<views::MenuItem>& items);
    void markUnserved(QTreeWidgetItem* parent, const std::vector<views::MenuItem>& items);
    QHash<QString, bool> choices() const;
    void save();

    QTreeWidget* m_tree;
    QPushButton* m_revert;
    QHash<QString, bool> m_savedChoices;
};

} // namespace claimboard::ui
