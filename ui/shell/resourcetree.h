#pragma once

#include "views/cells/cell.h"
#include "views/clusters/menu.h"

#include <QListWidget>

#include <map>

namespace claimboard::ui {

class Context;

/// The sidebar's tree of pages: those that are checked in the settings and served by an open cluster.
class ResourceTree : public QListWidget
{
    Q_OBJECT

public:
    explicit ResourceTree(Context& context, QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Delegate;

    /// What a line of the tree is.
    struct Line {
        enum class Role { Page, Heading, Group };

        Role role = Role::Page;
        Atom page;
        bool isInGroup = false;
    };

    void refresh();
    void addItems(const std::vector<views::MenuItem>& items, int depth);
    void activate(int row);
    void setGroupCollapsed(bool isCollapsed);
    void followRoute();

    Context& m_context;
    std::vector<views::MenuItem> m_menu;
    std::vector<Line> m_lines;
    std::map<Atom, views::Cell> m_badges;
    bool m_isGroupCollapsed = false;
};

} // namespace claimboard::ui
