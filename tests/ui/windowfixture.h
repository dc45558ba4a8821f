#pragma once

#include "ui/mainwindow.h"
#include "ui/shell/context.h"
#include "ui/shell/page.h"
#include "views/clusters/clustercatalog.h"
#include "views/clusters/clusterset.h"
#include "views/settings/settings.h"

#include <QAnyStringView>
#include <QKeySequence>
#include <QModelIndex>
#include <QTemporaryDir>

#include <functional>

class QAbstractItemView;

namespace claimboard::testing {

/// The real window, with settings of its own, driven as a user would drive it.
///
/// A control is found by its accessible name or its text, among those that show in the topmost menu or dialog, or else
/// in the window. Each step waits for its control, and on failure logs what the window shows and returns false:
///
///     WindowFixture window;
///     QVERIFY(window.openDemo());
///     QVERIFY(window.clickItem("Resource Claims"));
///     QVERIFY(window.click("Create"));
///     QVERIFY(window.type("Name", "probe"));
///     QVERIFY(window.waitForText("Fits on 2"));
class WindowFixture
{
public:
    explicit WindowFixture(QString kubeconfigFile = {});
    ~WindowFixture();

    // Each opens and selects a cluster, and waits until it is live. Null if it does not become so.
    cluster::Cluster* openDemo();
    cluster::Cluster* openFiles(const QStringList& paths);
    cluster::Cluster* openYaml(const QByteArray& manifests, const QString& fileName = QStringLiteral("cluster.yaml"));
    /// Of the kubeconfig that the fixture was given. No name means its current context.
    cluster::Cluster* openContext(const QString& name = {});
    /// Takes the cluster over.
    cluster::Cluster* open(cluster::Cluster* cluster);
    /// Closes the window and opens a new one on the same settings, as the next start would.
    void restart(const std::function<void()>& inBetween = {});

    ui::MainWindow& window() const { return *m_window; }
    ui::Context& context() const { return m_window->context(); }
    views::Settings& settings() const { return *m_settings; }
    views::ClusterSet& clusters() const { return *m_clusters; }
    views::ClusterCatalog& catalog() const { return *m_catalog; }
    ui::Page* page() const;
    QString route() const;
    /// A path in a folder that goes with the fixture.
    QString filePath(const QString& name) const { return m_folder.filePath(name); }

    /// As --open would. False also if the window asks a question first, which is then open.
    [[nodiscard]] bool go(QAnyStringView route);

    /// Waits for a visible T. No name matches any. `nth` counts from 0 in the order of creation.
    template <typename T = QWidget>
    T* find(QAnyStringView name = {}, int nth = 0) const
    {
        return static_cast<T*>(findWidget(T::staticMetaObject, name.toString(), nth));
    }

    /// A button or check box, once it is enabled, or an entry of the open menu.
    [[nodiscard]] bool click(QAnyStringView name, int nth = 0);
    /// A line of the sidebar or a cell of any table, by its whole text. With `rowText`, in a row that also has that.
    /// On a line that has a check box, it toggles that.
    [[nodiscard]] bool clickItem(QAnyStringView text, QAnyStringView rowText = {},
                                 Qt::KeyboardModifiers modifiers = {});
    [[nodiscard]] bool openContextMenu(QAnyStringView cellText);
    /// Replaces what an input or editor holds: key by key, or as one paste if the text has several lines.
    [[nodiscard]] bool type(QAnyStringView name, QAnyStringView text, int nth = 0);
    /// Picks the entry of a combo box that starts with `option`.
    [[nodiscard]] bool choose(QAnyStringView name, QAnyStringView option, int nth = 0);
    /// To whatever has the focus.
    void press(const QKeySequence& keys);
    /// Answers the file dialog that is open.
    [[nodiscard]] bool chooseFile(const QString& path);

    /// All that a user could read in the window and its dialogs, with every row of each table.
    QStringList texts() const;
    bool shows(QAnyStringView part) const;
    [[nodiscard]] bool waitForText(QAnyStringView part) const;
    [[nodiscard]] bool waitForNoText(QAnyStringView part) const;
    [[nodiscard]] bool waitFor(const QString& what, const std::function<bool()>& condition) const;

    /// The open menu, else the modal dialog, else the window.
    QWidget* topmost() const;

private:
    void start();
    void stop();
    cluster::Cluster* waitUntilLive(cluster::Cluster* cluster) const;
    QWidget* findWidget(const QMetaObject& type, const QString& name, int nth) const;
    std::pair<QAbstractItemView*, QModelIndex> findItem(const QString& text, const QString& rowText) const;

    QTemporaryDir m_folder;
    QString m_kubeconfigFile;
    std::unique_ptr<views::Settings> m_settings;
    std::unique_ptr<views::ClusterSet> m_clusters;
    std::unique_ptr<views::ClusterCatalog> m_catalog;
    std::unique_ptr<ui::MainWindow> m_window;
};

/// Lets the work on the thread pool finish and show, with the work that its answers start.
void waitForWorkers();

/// The texts of one widget, without its children's.
QStringList textsOf(const QWidget& widget);

} // namespace claimboard::testing
