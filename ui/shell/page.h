#pragma once

#include "ui/widgets/confirmation.h"

#include <QWidget>

#include <functional>
#include <optional>

class QVBoxLayout;

namespace claimboard::views {
struct Route;
}

namespace claimboard::ui {

class Context;
class PageHeader;

/// What fills the window beside the sidebar: a header, and a body under it. The window owns it.
///
/// A page that is kept while hidden should put off its work until its next showEvent().
class Page : public QWidget
{
    Q_OBJECT

public:
    /// What leaving the page involves, as it stands now.
    struct Departure {
        std::optional<Confirmation> question; ///< Set if the user must agree first.
        std::function<void()> cleanUp;        ///< Runs once every page that is left has been agreed to. May be empty.
    };

    Page(Context& context, const QString& title);

    Context& context() const { return m_context; }
    PageHeader* header() const { return m_header; }
    /// Under the header, within the page's margins.
    QVBoxLayout* body() const { return m_body; }
    /// Fills the rest of the page with `content`, which scrolls with its bar in the margin. Call it last.
    void addScrolling(QLayout* content);
    /// Gives the focus to what had it here before, else to the focus proxy, else to the first control.
    void takeFocus();

    /// Called each time that a route leads to the page.
    virtual void enter(const views::Route& route);
    /// Called before the page is left, its cluster is closed or the window closes. It must change nothing itself.
    virtual Departure departure() { return {}; }

    /// For a form or an editor that needs the whole width.
    bool coversSidebar() const { return m_coversSidebar; }
    void setCoversSidebar(bool covers) { m_coversSidebar = covers; }

private:
    Context& m_context;
    PageHeader* m_header;
    QVBoxLayout* m_body;
    bool m_coversSidebar = false;
};

} // namespace claimboard::ui
