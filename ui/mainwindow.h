#pragma once

#include <QPointer>
#include <QWidget>

#include <memory>

class QVBoxLayout;

namespace claimboard::views {
class ClusterCatalog;
struct Route;
} // namespace claimboard::views

namespace claimboard::ui {

class Context;
class Page;
class Sidebar;

/// The sidebar and the current page. The catalog, with its settings and clusters, must outlive it.
class MainWindow : public QWidget
{
    Q_OBJECT

public:
    MainWindow(views::ClusterCatalog& catalog, const views::Route& firstRoute);
    ~MainWindow() override;

    /// A change of language replaces it, and every page.
    Context& context() const { return *m_context; }

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void build(const views::Route& route);
    void tearDown();
    void addWindowActions();
    void showPage(Page* page);
    void restoreSize();

    views::ClusterCatalog& m_catalog;
    std::unique_ptr<Context> m_context;
    std::unique_ptr<QWidget> m_content;
    Sidebar* m_sidebar = nullptr;
    QVBoxLayout* m_pageArea = nullptr;
    QPointer<Page> m_page;
    bool m_isCloseAgreed = false;
};

} // namespace claimboard::ui
