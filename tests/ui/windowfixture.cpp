#include "ui/windowfixture.h"

#include "ui/shell/navigator.h"
#include "ui/widgets/tableview.h"

#include "views/background/threadpools.h"
#include <QAbstractSpinBox>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>
#include <QTimer>

namespace claimboard::testing {

namespace {

constexpr int patienceInMilliseconds = 60'000;

QString withoutAmpersands(QString text)
{
    return text.replace(QStringLiteral("&&"), QStringLiteral("&")).section(u'\t', 0, 0);
}

bool answersTo(const QWidget& widget, const QString& name)
{
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return name.isEmpty() || widget.accessibleName() == name || (button && withoutAmpersands(button->text()) == name);
}

QList<QWidget*> visibleWidgets(QWidget* root)
{
    QList<QWidget*> widgets = root->findChildren<QWidget*>();
    widgets.prepend(root);
    widgets.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
    return widgets;
}

/// Every cell that is not in a hidden column, a row at a time.
void visitRows(const QAbstractItemView& view, const QModelIndex& parent,
               const std::function<void(const QModelIndexList&)>& visit)
{
    const QAbstractItemModel* model = view.model();
    const auto* table = qobject_cast<const QTableView*>(&view);
    for (int row = 0; model && row < model->rowCount(parent); ++row) {
        QModelIndexList cells;
        for (int column = 0; model->hasIndex(row, column, parent); ++column) {
            if (!table || !table->isColumnHidden(column))
                cells.append(model->index(row, column, parent));
        }
        visit(cells);
        visitRows(view, model->index(row, 0, parent), visit);
    }
}

/// A point on the start of a cell's text.
QPoint pointIn(QAbstractItemView& view, const QModelIndex& index)
{
    view.scrollTo(index);
    const QRect cell = view.visualRect(index);
    const auto* table = qobject_cast<ui::TableView*>(&view);
    return {cell.left() + 12 + (table ? table->indentOf(index) : 0), cell.center().y()};
}

void settle()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

void waitForWorkers()
{
    for (int round = 0; round < 3; ++round) {
        views::waitForThreadPools();
        QTest::qWait(10);
    }
}

QStringList textsOf(const QWidget& widget)
{
    QStringList texts;
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        texts.append(label->text());
    } else if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
        texts.append(withoutAmpersands(button->text()));
    } else if (const auto* input = qobject_cast<const QLineEdit*>(&widget)) {
        texts.append(input->text().isEmpty() ? input->placeholderText() : input->text());
    } else if (const auto* box = qobject_cast<const QComboBox*>(&widget)) {
        texts.append(box->currentText());
    } else if (const auto* editor = qobject_cast<const QPlainTextEdit*>(&widget)) {
        texts.append(editor->toPlainText());
    } else if (const auto* header = qobject_cast<const QHeaderView*>(&widget)) {
        for (int section = 0; section < header->count(); ++section) {
            if (!header->isSectionHidden(section))
                texts.append(header->model()->headerData(section, header->orientation()).toString());
        }
    } else if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget)) {
        visitRows(*view, {}, [&](const QModelIndexList& cells) {
            for (const QModelIndex& cell : cells)
                texts.append(cell.data().toString());
        });
    } else if (qobject_cast<const QMenu*>(&widget)) {
        for (const QAction* action : widget.actions())
            texts.append(withoutAmpersands(action->text()));
    }
    texts.removeAll(QString());
    return texts;
}

WindowFixture::WindowFixture(QString kubeconfigFile)
    : m_kubeconfigFile(std::move(kubeconfigFile))
{
    // Else one test would be offered the drafts that another has left.
    qputenv("XDG_DATA_HOME", QFile::encodeName(filePath(QStringLiteral("data"))));
    start();
}

WindowFixture::~WindowFixture()
{
    stop();
}

void WindowFixture::start()
{
    m_settings = std::make_unique<views::Settings>(filePath(QStringLiteral("settings.json")));
    m_clusters = std::make_unique<views::ClusterSet>(*m_settings);
    m_catalog = std::make_unique<views::ClusterCatalog>(*m_settings, *m_clusters, m_kubeconfigFile);
    m_window = std::make_unique<ui::MainWindow>(*m_catalog, views::Route());
    m_window->resize(1360, 850);
    m_window->show();
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get(), patienceInMilliseconds));
}

void WindowFixture::stop()
{
    m_window.reset();
    m_catalog.reset();
    m_clusters.reset();
    m_settings.reset();
}

void WindowFixture::restart(const std::function<void()>& inBetween)
{
    stop();
    if (inBetween)
        inBetween();
    start();
}

cluster::Cluster* WindowFixture::waitUntilLive(cluster::Cluster* cluster) const
{
    using State = cluster::Status::State;
    const auto hasSettled = [&] { return cluster->status().state != State::Syncing; };
    if (cluster && waitFor(QStringLiteral("the cluster"), hasSettled) && cluster->status().state == State::Live) {
        settle();
        return cluster;
    }
    if (cluster && cluster->status().error)
        qWarning().noquote() << cluster->status().error->toString();
    return nullptr;
}

cluster::Cluster* WindowFixture::openDemo()
{
    return waitUntilLive(m_catalog->openDemo());
}

cluster::Cluster* WindowFixture::openFiles(const QStringList& paths)
{
    return waitUntilLive(m_catalog->openFiles(paths));
}

cluster::Cluster* WindowFixture::openYaml(const QByteArray& manifests, const QString& fileName)
{
    QFile file(filePath(fileName));
    if (!file.open(QIODevice::WriteOnly) || file.write(manifests) != manifests.size() || !file.flush())
        return nullptr;
    return openFiles({file.fileName()});
}

cluster::Cluster* WindowFixture::openContext(const QString& name)
{
    const Result<cluster::KubeContext> context = m_catalog->kubeconfig().choose(name);
    if (!context)
        qWarning().noquote() << context.error().toString();
    return context ? waitUntilLive(m_catalog->openContext(*context)) : nullptr;
}

cluster::Cluster* WindowFixture::open(cluster::Cluster* cluster)
{
    m_clusters->add(cluster);
    m_clusters->select(cluster);
    return waitUntilLive(cluster);
}

ui::Page* WindowFixture::page() const
{
    return context().navigator().page();
}

QString WindowFixture::route() const
{
    return context().navigator().route().toString();
}

bool WindowFixture::go(QAnyStringView route)
{
    const Result<views::Route> parsed = views::Route::parse(route.toString());
    const auto hasArrived = std::make_shared<bool>(false);
    if (parsed)
        context().go(*parsed, [hasArrived](ui::Page*) { *hasArrived = true; });
    settle();
    return *hasArrived;
}

QWidget* WindowFixture::topmost() const
{
    if (QWidget* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget()))
        return menu;
    return QApplication::activeModalWidget() ? QApplication::activeModalWidget() : m_window.get();
}

bool WindowFixture::waitFor(const QString& what, const std::function<bool()>& condition) const
{
    if (QTest::qWaitFor(condition, patienceInMilliseconds))
        return true;
    qWarning().noquote() << "Waited in vain for" << what << "in:" << texts().mid(0, 300).join(QStringLiteral(" | "));
    return false;
}

QWidget* WindowFixture::findWidget(const QMetaObject& type, const QString& name, int nth) const
{
    QWidget* found = nullptr;
    const auto look = [&] {
        QList<QWidget*> candidates = visibleWidgets(topmost());
        candidates.removeIf([&](QWidget* widget) { return !type.cast(widget) || !answersTo(*widget, name); });
        found = candidates.value(nth);
        return found != nullptr;
    };
    return waitFor(QLatin1String(type.className()) + u' ' + name, look) ? found : nullptr;
}

bool WindowFixture::click(QAnyStringView name, int nth)
{
    const QString wanted = name.toString();
    if (auto* menu = qobject_cast<QMenu*>(topmost())) {
        const QList<QAction*> actions = menu->actions();
        const auto entry =
            std::ranges::find(actions, wanted, [](QAction* action) { return withoutAmpersands(action->text()); });
        if (entry == actions.end() || !(*entry)->isEnabled())
            return false;
        menu->setActiveAction(*entry);
        if (!(*entry)->menu())
            QTest::keyClick(menu, Qt::Key_Return);
    } else {
        QPointer<QAbstractButton> button;
        const auto isReady = [&] {
            button = find<QAbstractButton>(wanted, nth);
            return !button || button->isEnabled();
        };
        if (!waitFor(wanted + QStringLiteral(" to be enabled"), isReady) || !button)
            return false;
        // A button's own way of showing its menu waits for the menu to close.
        if (auto* ownMenu = button->findChild<QMenu*>(QString(), Qt::FindDirectChildrenOnly))
            ownMenu->popup(button->mapToGlobal(QPoint()));
        else
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    }
    settle();
    return true;
}

std::pair<QAbstractItemView*, QModelIndex> WindowFixture::findItem(const QString& text, const QString& rowText) const
{
    std::pair<QAbstractItemView*, QModelIndex> found;
    const auto look = [&] {
        // The page comes before the sidebar, which may have a line of the same name.
        const QList<QWidget*> widgets = visibleWidgets(topmost());
        for (auto widget = widgets.rbegin(); widget != widgets.rend() && !found.first; ++widget) {
            auto* view = qobject_cast<QAbstractItemView*>(*widget);
            if (!view || qobject_cast<QHeaderView*>(view))
                continue;
            visitRows(*view, {}, [&](const QModelIndexList& cells) {
                const auto textOf = [](const QModelIndex& cell) { return cell.data().toString(); };
                const auto cell = std::ranges::find(cells, text, textOf);
                if (!found.first && cell != cells.end() &&
                    (rowText.isEmpty() || std::ranges::find(cells, rowText, textOf) != cells.end()))
                    found = {view, *cell};
            });
        }
        return found.first != nullptr;
    };
    return waitFor(text + u' ' + rowText, look) ? found : decltype(found)();
}

bool WindowFixture::clickItem(QAnyStringView text, QAnyStringView rowText, Qt::KeyboardModifiers modifiers)
{
    const auto [view, index] = findItem(text.toString(), rowText.toString());
    if (view)
        QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers, pointIn(*view, index));
    settle();
    return view != nullptr;
}

bool WindowFixture::openContextMenu(QAnyStringView cellText)
{
    const auto [view, index] = findItem(cellText.toString(), {});
    if (!view)
        return false;
    const QPoint point = pointIn(*view, index);
    QTest::mouseClick(view->viewport(), Qt::RightButton, {}, point);
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, view->viewport()->mapToGlobal(point));
    QApplication::sendEvent(view->viewport(), &event);
    return find<QMenu>() != nullptr;
}

bool WindowFixture::type(QAnyStringView name, QAnyStringView text, int nth)
{
    QWidget* input = nullptr;
    const auto look = [&] {
        QList<QWidget*> inputs = visibleWidgets(topmost());
        inputs.removeIf([&](const QWidget* widget) {
            return widget->accessibleName() != name.toString() || !widget->testAttribute(Qt::WA_InputMethodEnabled) ||
                   qobject_cast<QComboBox*>(widget->parentWidget()) ||
                   qobject_cast<QAbstractSpinBox*>(widget->parentWidget());
        });
        input = inputs.value(nth);
        return input != nullptr;
    };
    if (!waitFor(QStringLiteral("the input ") + name.toString(), look))
        return false;

    input->setFocus();
    QTest::keyClick(input, Qt::Key_A, Qt::ControlModifier);
    const QString typed = text.toString();
    if (typed.isEmpty()) {
        QTest::keyClick(input, Qt::Key_Backspace);
    } else if (std::ranges::all_of(typed, [](QChar character) { return character >= u' ' && character <= u'~'; })) {
        QTest::keyClicks(input, typed);
    } else {
        QApplication::clipboard()->setText(typed);
        QTest::keyClick(input, Qt::Key_V, Qt::ControlModifier);
    }
    if (QWidget* completions = QApplication::activePopupWidget())
        completions->hide();
    settle();
    return true;
}

bool WindowFixture::choose(QAnyStringView name, QAnyStringView option, int nth)
{
    // Found anew each time, since a form may be rebuilt while its choices are awaited.
    QComboBox* box = nullptr;
    int position = -1;
    const auto isOffered = [&] {
        box = find<QComboBox>(name, nth);
        if (!box)
            return true;
        position = box->findText(option.toString());
        if (position < 0)
            position = box->findText(option.toString(), Qt::MatchStartsWith | Qt::MatchCaseSensitive);
        return position >= 0;
    };
    if (!waitFor(QStringLiteral("the option ") + option.toString(), isOffered) || !box)
        return false;
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(position, box->modelColumn()));
    QTest::keyClick(box->view(), Qt::Key_Return);
    settle();
    return true;
}

void WindowFixture::press(const QKeySequence& keys)
{
    QWidget* top = topmost();
    // Without a window manager, nothing gives the focus back after a dialog.
    const auto hasFocus = [top] { return QApplication::focusWindow() == top->windowHandle(); };
    if (!qobject_cast<QMenu*>(top) && !hasFocus()) {
        top->activateWindow();
        QVERIFY(QTest::qWaitFor(hasFocus, patienceInMilliseconds));
    }
    QTest::keySequence(top->focusWidget() ? top->focusWidget() : top, keys);
    settle();
}

bool WindowFixture::chooseFile(const QString& path)
{
    auto* dialog = find<QFileDialog>();
    if (!dialog)
        return false;
    dialog->findChild<QLineEdit*>(QStringLiteral("fileNameEdit"))->setText(path);
    static_cast<QDialog*>(dialog)->accept();
    settle();
    return true;
}

QStringList WindowFixture::texts() const
{
    QStringList texts;
    for (const QWidget* widget : visibleWidgets(m_window.get()))
        texts.append(textsOf(*widget));
    return texts;
}

bool WindowFixture::shows(QAnyStringView part) const
{
    return !texts().filter(part.toString()).isEmpty();
}

bool WindowFixture::waitForText(QAnyStringView part) const
{
    return waitFor(part.toString(), [&] { return shows(part); });
}

bool WindowFixture::waitForNoText(QAnyStringView part) const
{
    return waitFor(QStringLiteral("the end of ") + part.toString(), [&] { return !shows(part); });
}

} // namespace claimboard::testing
