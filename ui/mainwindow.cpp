#include "ui/mainwindow.h"

#include "translations/translations.h"
#include "ui/shell/actions.h"
#include "ui/shell/context.h"
#include "ui/shell/navigator.h"
#include "ui/shell/noticearea.h"
#include "ui/shell/page.h"
#include "ui/shell/registry.h"
#include "ui/shell/sidebar.h"
#include "ui/widgets/pageheader.h"
#include "views/clusters/clustercatalog.h"
#include "views/clusters/clusterset.h"

#include "ui/features.h"
#include "ui/widgets/style.h"
#include <QApplication>
#include <QDialog>
#include <QScopedValueRollback>
#include <QScreen>
#include <QtEvents>

namespace claimboard::ui {

namespace {

constexpr QStringView geometryKey = u"window";

} // namespace

MainWindow::MainWindow(views::ClusterCatalog& catalog, const views::Route& firstRoute)
    : m_catalog(catalog)
{
    views::Settings& settings = catalog.settings();
    Style::install();
    Theme::instance().apply(settings.theme());
    connect(&settings, &views::Settings::themeChanged, this,
            [&settings] { Theme::instance().apply(settings.theme()); });
    // Queued, since the control that changed the language is about to be deleted.
    const auto changeLanguage = [this, &settings] {
        installTranslations(settings.locale());
        const views::Route route = m_context->navigator().route();
        tearDown();
        build(route);
    };
    connect(&settings, &views::Settings::languageChanged, this, changeLanguage, Qt::QueuedConnection);

    setLayout(column());
    restoreSize();
    build(firstRoute);
    // Opening the first clusters saves the settings before there is a window to report a failure.
    for (const std::optional<Error>& error : {settings.loadError(), settings.saveError()}) {
        if (error)
            m_context->notify(*error);
    }
}

MainWindow::~MainWindow()
{
    tearDown();
}

void MainWindow::build(const views::Route& route)
{
    m_context = std::make_unique<Context>(m_catalog, allFeatures(), this);
    m_sidebar = new Sidebar(*m_context);
    m_pageArea = column({new NoticeArea(*m_context)}, 0);
    m_content.reset(widgetOf(row({m_sidebar, {m_pageArea, 1}}, 0)));
    layout()->addWidget(m_content.get());

    connect(&m_context->navigator(), &Navigator::pageChanged, this, &MainWindow::showPage);
    connect(&m_catalog.settings(), &views::Settings::saveFailed, m_context.get(),
            qOverload<const Error&>(&Context::notify));
    addWindowActions();
    m_context->go(route);
    for (const auto& service : m_context->registry().services)
        service(*m_context);
}

void MainWindow::tearDown()
{
    // Dialogs and pages refer to the context, so they go first.
    m_context->navigator().disconnect(this);
    while (auto* dialog = findChild<QDialog*>(QString(), Qt::FindDirectChildrenOnly))
        delete dialog;
    m_content.reset();
    m_context.reset();
}

void MainWindow::addWindowActions()
{
    Actions& actions = m_context->actions();
    Navigator& navigator = m_context->navigator();
    actions.add(QStringLiteral("go.back"), tr("Back"), Qt::ALT | Qt::Key_Left, [&navigator] { navigator.back(); });
    actions.add(QStringLiteral("go.forward"), tr("Forward"), Qt::ALT | Qt::Key_Right,
                [&navigator] { navigator.forward(); });
    actions.add(QStringLiteral("go.settings"), tr("Menu Item Settings"), Qt::CTRL | Qt::Key_Comma,
                [this] { m_context->go({views::page::settings}); });
    actions.add(QStringLiteral("focus.switch"), tr("Switch to the sidebar or the page"), Qt::Key_F6, [this] {
        setAttribute(Qt::WA_KeyboardFocusChange);
        if (m_sidebar->isHidden() || m_sidebar->isAncestorOf(focusWidget()))
            m_page->takeFocus();
        else
            m_sidebar->setFocus(Qt::TabFocusReason);
    });
    actions.add(QStringLiteral("window.quit"), tr("Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::showPage(Page* page)
{
    if (page == m_page)
        return;
    const bool staysInSidebar = m_sidebar->isAncestorOf(focusWidget()) && !page->coversSidebar();
    // Else hiding the old page would hand the focus on as if Tab had been pressed.
    if (!staysInSidebar)
        setFocus();
    if (m_page) {
        m_page->hide();
        m_pageArea->removeWidget(m_page);
    }
    m_page = page;
    m_pageArea->addWidget(page, 1);
    m_sidebar->setHidden(page->coversSidebar());
    page->show();
    setWindowTitle(tr("%1 – Claimboard").arg(page->header()->title()));
    if (!staysInSidebar)
        page->takeFocus();
}

void MainWindow::restoreSize()
{
    const QString saved = m_catalog.settings().memory(geometryKey.toString()).toString();
    if (!restoreGeometry(QByteArray::fromBase64(saved.toLatin1())))
        resize(QSize(1360, 850).boundedTo(screen()->availableSize()));
}

/// Qt's own order is that in which controls joined the window, and they come and go with the cluster.
bool MainWindow::focusNextPrevChild(bool next)
{
    const QWidgetList stops = tabStopsIn(*layout());
    for (qsizetype index = 1; index < stops.size(); ++index)
        setTabOrder(stops[index - 1], stops[index]);
    return QWidget::focusNextPrevChild(next);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    Navigator& navigator = m_context->navigator();
    const auto rememberSize = [this] {
        m_catalog.settings().remember(geometryKey.toString(), QString::fromLatin1(saveGeometry().toBase64()));
    };
    if (m_isCloseAgreed) {
        rememberSize();
    } else if (!navigator.hasUnfinishedWork()) {
        navigator.leaveWindow(rememberSize);
    } else {
        event->ignore();
        navigator.leaveWindow([this] {
            const QScopedValueRollback agreed(m_isCloseAgreed, true);
            close();
        });
    }
}

void MainWindow::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::BackButton)
        m_context->navigator().back();
    else if (event->button() == Qt::ForwardButton)
        m_context->navigator().forward();
}

} // namespace claimboard::ui
